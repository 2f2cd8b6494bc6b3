//! What a closure may not do.

use std::collections::HashMap;

use rhai::{AST, ASTNode, Expr, FnPtr, Stmt};

use super::lint::{Problems, alone};
use super::{api, say};
use crate::rules::Ruleset;

fn is_closure(expr: &Expr) -> bool {
    match expr {
        Expr::DynamicConstant(value, _) => value.is_fnptr(),
        Expr::FnCall(call, _) => call.name == "curry",
        Expr::Stmt(block) => matches!(block.statements(), [Stmt::Share(_), ..]),
        _ => false,
    }
}

pub fn problems(ast: &AST, rules: &Ruleset) -> Problems {
    [strays(ast), lost_writes(ast, rules)].concat()
}

/// A closure must go straight into a list function. One that could be kept could be chained without
/// end, and escape every size limit.
fn strays(ast: &AST) -> Problems {
    let mut problems = Vec::new();
    ast.walk(&mut |path| {
        let is_welcome = |parent: &ASTNode| match parent {
            ASTNode::Expr(Expr::MethodCall(call, _) | Expr::FnCall(call, _))
            | ASTNode::Stmt(Stmt::FnCall(call, _)) => {
                call.name == "curry"
                    || api::takes_closure(&call.name) && matches!(parent, ASTNode::Expr(Expr::MethodCall(..)))
            }
            _ => false,
        };
        let is_inside_one = path
            .iter()
            .rev()
            .skip(1)
            .take(2)
            .any(|node| matches!(node, ASTNode::Expr(outer) if is_closure(outer)));
        if let [.., parent, ASTNode::Expr(expr)] = path
            && is_closure(expr)
            && !is_inside_one
            && !is_welcome(parent)
        {
            problems.push((expr.position(), say::stray_closure()));
        }
        true
    });
    problems
}

/// A closure gets copies of the variables around it, so a change to one would be lost.
fn lost_writes(ast: &AST, rules: &Ruleset) -> Problems {
    let (captures, mut problems) = (captures(ast), Vec::new());
    for closure in ast.iter_fn_def() {
        let copies = &closure.params[..captures.get(closure.name.as_str()).copied().unwrap_or(0)];
        alone(closure).walk(&mut |path| {
            if let Some(target @ Expr::Variable(variable, ..)) =
                path.last().and_then(|node| written(node, rules))
                && copies.contains(&variable.1)
            {
                problems.push((target.position(), say::write_in_closure(variable.1.as_str())));
            }
            true
        });
    }
    problems
}

/// How many of each closure's leading parameters are variables from around it.
fn captures(ast: &AST) -> HashMap<String, usize> {
    let mut captures = HashMap::new();
    ast.walk(&mut |path| {
        if let Some(ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _))) = path.last()
            && let [Expr::DynamicConstant(closure, _), captured @ ..] = &call.args[..]
            && let Some(closure) = closure.read_lock::<FnPtr>()
        {
            captures.insert(closure.fn_name().to_owned(), captured.len());
        }
        true
    });
    captures
}

/// The variable whose own value a statement changes. A thing's member is the thing's, not the variable's.
fn written<'a>(node: &ASTNode<'a>, rules: &Ruleset) -> Option<&'a Expr> {
    let is_member = |link: &Expr| {
        let first = if let Expr::Dot(chain, ..) | Expr::Index(chain, ..) = link { &chain.lhs } else { link };
        matches!(first, Expr::Property(name, _) if rules.kinds.values().any(|kind| kind.members.contains_key(name.2.as_str())))
    };
    match *node {
        ASTNode::Stmt(Stmt::Assignment(assignment)) => match &assignment.1.lhs {
            Expr::Dot(chain, ..) => (!is_member(&chain.rhs)).then_some(&chain.lhs),
            Expr::Index(chain, ..) => Some(&chain.lhs),
            variable => Some(variable),
        },
        ASTNode::Expr(Expr::Dot(chain, ..)) => {
            matches!(&chain.rhs, Expr::MethodCall(call, _) if api::changes_its_list(&call.name))
                .then_some(&chain.lhs)
        }
        _ => None,
    }
}
