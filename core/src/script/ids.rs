//! Checks ids in quotes that are compared with, or given to, a field that holds entries.

use std::collections::HashMap;

use rhai::{AST, ASTNode, Expr, Stmt};

use super::lint::Problems;
use crate::play::say::no_such_entry;
use crate::rules::catalogues::Shape;
use crate::rules::kinds::Member;
use crate::rules::types::Type;
use crate::rules::{Ruleset, id_at};
use crate::text::spelling::suggest;

/// For each name, the catalogue whose entry it holds, if it does so wherever it is declared.
pub struct EntryFields<'a>(HashMap<&'a str, Option<usize>>);

impl<'a> EntryFields<'a> {
    pub fn of(rules: &'a Ruleset) -> Self {
        let of_things = rules.kinds.values().flat_map(|kind| {
            kind.members.iter().map(|(id, member)| {
                (id, if let Member::Field(slot) = member { Some(&kind.fields[*slot].of) } else { None })
            })
        });
        let fields = rules.catalogues.values().flat_map(|catalogue| &catalogue.fields);
        let of_entries =
            fields.map(|(id, field)| (id, if let Shape::Data(of) = &field.shape { Some(of) } else { None }));
        let of_stats = rules.stats.values().flat_map(|stat| &stat.args).map(|(id, of)| (id, Some(of)));
        let mut known = HashMap::new();
        for (id, of) in of_things.chain(of_entries).chain(of_stats) {
            let catalogue = if let Some(Type::Entry(catalogue)) = of { Some(*catalogue) } else { None };
            known
                .entry(&**id)
                .and_modify(|earlier| *earlier = catalogue.filter(|_| *earlier == catalogue))
                .or_insert(catalogue);
        }
        EntryFields(known)
    }

    /// The catalogue of the field that `chain` ends in.
    pub fn catalogue_of(&self, chain: &Expr) -> Option<usize> {
        *self.0.get(last_name(chain, &[])?)?
    }

    /// `arguments` are the variables whose type is known by their name: those of a stat's formula.
    pub fn problems(&self, ast: &AST, arguments: &[String], rules: &Ruleset) -> Problems {
        let mut problems = Vec::new();
        ast.walk(&mut |path| {
            let (holder, literals) = match path.last() {
                Some(ASTNode::Stmt(Stmt::Assignment(assignment))) => {
                    (&assignment.1.lhs, std::slice::from_ref(&assignment.1.rhs))
                }
                Some(ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _))) => {
                    match (call.name.as_str(), &call.args[..]) {
                        ("==" | "!=", [holder, literal @ Expr::StringConstant(..)] | [literal, holder]) => {
                            (holder, std::slice::from_ref(literal))
                        }
                        ("contains", [Expr::Array(items, _), holder]) => (holder, &items[..]),
                        _ => return true,
                    }
                }
                _ => return true,
            };
            let Some(catalogue) = last_name(holder, arguments).and_then(|name| *self.0.get(name)?) else {
                return true;
            };
            let entries = &rules.catalogues[catalogue].entries;
            for literal in literals {
                if let Expr::StringConstant(id, at) = literal
                    && !entries.contains_key(id.as_str())
                {
                    problems.push((
                        *at,
                        suggest(no_such_entry(id, id_at(&rules.catalogues, catalogue)), id, entries.keys()),
                    ));
                }
            }
            true
        });
        problems
    }
}

fn last_name<'e>(expr: &'e Expr, arguments: &[String]) -> Option<&'e str> {
    match expr {
        Expr::Dot(link, ..) => last_name(&link.rhs, &[]),
        Expr::Property(property, _) => Some(&property.2),
        Expr::Variable(variable, ..) => {
            Some(variable.1.as_str()).filter(|name| arguments.iter().any(|known| known == name))
        }
        _ => None,
    }
}
