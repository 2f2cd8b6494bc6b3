//! A thing that `create` names after an entry cannot be made while a place or a player has that id.

use rhai::{AST, ASTNode, Expr, Stmt};

use super::ids::EntryFields;
use super::link::Linked;
use super::lint::alone;
use super::say;
use crate::read::reader::{Reader, section};
use crate::rules::Ruleset;

pub fn check(linked: &Linked, fields: &EntryFields, rules: &Ruleset, read: &mut Reader) {
    let units = linked.units.iter().filter(|unit| unit.parsed.mentions.iter().any(|it| it.name == "create"));
    let mut catalogues = std::collections::BTreeSet::new();
    for function in units.flat_map(|unit| unit.parsed.ast.iter_fn_def()).map(alone) {
        function.walk(&mut |path| {
            if let Some(ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _))) =
                path.last()
                && let ("create", [_, _, name]) = (call.name.as_str(), &call.args[..])
            {
                catalogues.extend(sources_of(name, &function, fields, rules));
            }
            true
        });
    }
    let places = section(section(&rules.tree, "board"), "places");
    for (catalogue, entries) in catalogues.into_iter().filter_map(|index| rules.catalogues.get_index(index)) {
        for (id, entry) in &entries.entries {
            let is_player = (1..=rules.players.1).any(|seat| **id == format!("p{seat}"));
            if rules.board.places.contains_key(id) || is_player || &**id == "game" {
                let place =
                    places.get(id).map(|place| place.key_at).filter(|at| !read.is_later(entry.at, *at));
                read.warn(place.unwrap_or(entry.at), say::namesake(id, catalogue));
            }
        }
    }
}

/// The catalogues that the entry in `name` may come from, by what `function` does with it.
fn sources_of(name: &Expr, function: &AST, fields: &EntryFields, rules: &Ruleset) -> Vec<usize> {
    if let Some(catalogue) = fields.catalogue_of(name).or_else(|| root_catalogue(name, rules)) {
        return vec![catalogue];
    }
    let mut candidates: Vec<usize> = (1..rules.catalogues.len()).collect();
    let Expr::Variable(variable, ..) = name else { return candidates };
    function.walk(&mut |path| {
        match path.last() {
            Some(ASTNode::Stmt(Stmt::For(each, _))) if each.0.name == variable.1 => {
                root_catalogue(&each.2.expr, rules).inspect(|only| candidates.retain(|it| it == only));
            }
            Some(ASTNode::Expr(Expr::Dot(link, ..))) => {
                if let (Expr::Variable(own, ..), Expr::Property(field, _)) =
                    (&link.lhs, first_link(&link.rhs))
                    && own.1 == variable.1
                    && !["id", "text", "catalogue"].contains(&field.2.as_str())
                {
                    candidates.retain(|it| rules.catalogues[*it].fields.contains_key(field.2.as_str()));
                }
            }
            _ => {}
        }
        true
    });
    candidates
}

fn first_link(chain: &Expr) -> &Expr {
    if let Expr::Dot(link, ..) | Expr::Index(link, ..) = chain { first_link(&link.lhs) } else { chain }
}

fn root_catalogue(chain: &Expr, rules: &Ruleset) -> Option<usize> {
    let Expr::Variable(root, ..) = first_link(chain) else { return None };
    rules.catalogues.get_index_of(root.1.as_str())
}
