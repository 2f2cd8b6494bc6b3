//! Stock Rhai is the oracle: random programs must give its results, and fail where it does.

use spacepaper_core::{Lang, Random};

use crate::{patched, start};

const PROGRAMS: u64 = 1_500;

const HELPERS: &str = "
fn twice(n) { n * 2 }
fn capped(n, most) { if n > most { return most; } n -= 1; n }
fn grown(list, n) { list.push(n); list[0] = n; list }
fn down(n) { if n <= 0 || n > 9 { 0 } else { n + down(n - 1) } }
";

/// In a pattern, `I` is any integer, `B` a flag, `L` a list, `W` a word and `S` a statement. `i` and `l` are
/// variables, and `@` is a new one, of which `@i` and `@l` say the sort from there on.
#[rustfmt::skip]
const INTEGERS: &[&str] = &[
    "(I + I)", "(I - I)", "(I * I)", "(I / (I % 5 + 7))", "(I % 7)", "(I / I)", "(-(I))", "(+(I))", "(I ** 2)",
    "(I & I)", "(I | I)", "(I ^ I)", "(I << (I % 70))", "(I >> (I % 70))", "min(I, I)", "max(I, I)", "abs(I)",
    "twice(I)", "capped(I, I)", "down(I)", "(L + []).len()", "(L + [I])[0]", "([I] + L)[-1]", "(L + [])[I % 3]",
    "(L + []).index_of(I)", "(if B { I } else { I })", "(if B { I } else if B { I } else { I })",
    "((if B { I }) ?? I)", "({ let @ = I; @i + I })", "(#{a: I, b: I}.b)", "(#{a: I, b: I}[\"a\"])",
    "((if B { #{a: I} })?.a ?? I)", "((if B { [I] })?[0] ?? I)", "(loop { if B { break I; } break I; })",
    "(switch I { 0 | 2 => I, 1 if B => I, -1 => I, 3..6 if B => I, 4..=9 => I, _ => I })",
    "(switch W { \"a\" => I, \"ab\" | \"é\" => I, _ => I })", "(switch B { true => I, _ => I })",
    "((for @ in L { if B { break @i; } }) ?? 7)",
];
#[rustfmt::skip]
const FLAGS: &[&str] = &[
    "(I < I)", "(I <= I)", "(I > I)", "(I >= I)", "(I == I)", "(I != I)", "(B && B)", "(B || B)", "(B && B || B)",
    "(!B)", "(B == B)", "(B & B)", "(B | B)", "(B ^ B)", "(I in L)", "(I !in L)", "(I in 0..5)", "(L == L)",
    "(W == W)", "(W < W)", "(I).is_even()", "(L + []).is_empty()", "(L + []).some(|@| @i > I)",
    "(L + []).all(|@| { if @i == 2 { return true; } B })", "(L + []).filter(|@| @i != 1).is_empty()",
];
#[rustfmt::skip]
const LISTS: &[&str] = &[
    "[I, I]", "[I, I, I]", "(L + L)", "grown(L + [], I)", "(if B { L } else { L })", "(L + []).map(|@| @i + I)",
    "(L + []).filter(|@| @i > I)", "(L + []).filter(|@| @i % 2 == 0).map(|@| @i % 9)", "(L + []).map(|a, b| a % 9 * b)",
];
const WORDS: &[&str] = &["(W + W)", "`${I}`", "`<${W}${B}${L}>`", "to_string(I)", "(if B { W } else { W })"];
#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "i = I;", "i += I;", "i -= I;", "i *= I;", "i %= 9;", "i |= I;", "i >>= 1;", "l = L;", "l += L;", "l += I;", "l.push(I);",
    "push(l, I);", "i = l.pop() ?? 0;", "l.clear();", "if l.len() > 0 && B { S }", "l[0] = I;", "l[-1] += I;", "{ S S }",
    "if B { S } else { S }", "{ let @ = L; S @l.push(I); S l += @l; }", "{ let @; @i = i; S }", "{ const C = 3; i += C; }",
    "for @ in L { i += @i; S }", "for (a, b) in L { i += a * b; }", "for @ in 0..3 { if @i == 1 { continue; } S }",
    "for @ in range(5, 0, -2) { i += @i; if B { break; } }", "for c in 0..l.len() { m = l; l[c] = I; i += m[c]; }",
    "{ let n = 0; while n < 3 { n += 1; if B { continue; } S } }", "{ let n = 0; do { n += 1; S } until n == 2; }",
    "{ let n = 0; do { n += 1; if B { break; } S } while n < 2; }", "{ let r = #{a: I}; r.b = L; r.b.push(I); r.a += I; l = r.b; i = r.a; }",
    "{ let g = [L, [I]]; let h = g; g[1][0] = I; g[0].push(I); l = g[0] + g[1] + h[1]; }", "if B { return [I, L]; }",
    "{ let i = I; S }", "if I == 77 { throw \"no\"; }",
];

struct Writer {
    random: Random,
    integers: Vec<String>,
    lists: Vec<String>,
    variables: usize,
}

impl Writer {
    fn one_of<T: ToString>(random: &mut Random, choices: &[T]) -> String {
        choices[random.below(choices.len())].to_string()
    }

    fn write(&mut self, sort: char, depth: usize) -> String {
        let (is_leaf, is_variable) = (depth == 0 || self.random.below(5) == 0, self.random.below(2) == 0);
        let patterns: &[&str] = match sort {
            'I' if is_leaf && is_variable => return Self::one_of(&mut self.random, &self.integers),
            'L' if is_leaf && is_variable => return Self::one_of(&mut self.random, &self.lists),
            'I' if is_leaf && self.random.below(30) == 0 => {
                &["576460752303423487", "9223372036854775807", "1_000_000_007"]
            }
            'I' if is_leaf => &["0", "1", "2", "3", "5", "(-1)", "(-4)", "0x10", "0b11", "0o7"],
            'B' if is_leaf => &["true", "false"],
            'L' if is_leaf => &["[]", "[1]", "[3, 1, 2]"],
            'W' if is_leaf => &["\"\"", "\"a\"", "\"b\"", "\"é\""],
            'S' if is_leaf => &["i += 1;", "l.push(i);"],
            'I' => INTEGERS,
            'B' => FLAGS,
            'L' => LISTS,
            'W' => WORDS,
            _ => STATEMENTS,
        };
        let pattern = Self::one_of(&mut self.random, patterns);
        self.fill(&pattern, depth.saturating_sub(1))
    }

    fn fill(&mut self, pattern: &str, depth: usize) -> String {
        let (mut code, mut letters, mut name) = (String::new(), pattern.chars().peekable(), String::new());
        let known = (self.integers.len(), self.lists.len());
        while let Some(letter) = letters.next() {
            match (letter, letters.next_if(|sort| letter == '@' && "il".contains(*sort))) {
                ('@', Some(sort)) => {
                    if sort == 'i' { &mut self.integers } else { &mut self.lists }.push(name.clone())
                }
                ('@', None) => {
                    self.variables += 1;
                    name = format!("v{}", self.variables);
                    self.integers.truncate(known.0);
                }
                ('I' | 'B' | 'L' | 'W' | 'S', _) => code += &self.write(letter, depth),
                _ => code.push(letter),
            }
            code += if letter == '@' { &name } else { "" };
        }
        self.integers.truncate(known.0);
        self.lists.truncate(known.1);
        code
    }
}

fn program(seed: u64) -> String {
    let (integers, lists) = (vec!["i".into()], vec!["l".into()]);
    let body = Writer { random: Random::new(seed, 0, 0), integers, lists, variables: 0 }
        .fill("S S S [i, l, I, B, W]", 3);
    format!("let i = 2; let l = [4, 0, 2]; let m = []; {body}")
}

#[test]
fn random_programs_give_what_stock_rhai_gives() {
    let mut stock = rhai::Engine::new();
    stock.set_optimization_level(rhai::OptimizationLevel::None).set_max_expr_depths(0, 0);
    let programs: Vec<String> = (0..PROGRAMS).map(program).collect();
    let functions = programs.iter().enumerate().map(|(at, code)| format!("fn program_{at}() {{ {code} }}\n"));
    let script = [HELPERS.to_owned()].into_iter().chain(functions).collect::<String>().replace('\n', "\n  ");
    let game = start(patched(&format!("script: |{script}")), 1);
    let (view, mut failures) = (game.view(None, Lang::En), 0);
    for (at, code) in programs.iter().enumerate() {
        let expected =
            stock.eval::<String>(&format!("{HELPERS} fn program() {{ {code} }} to_string(program())"));
        failures += u64::from(expected.is_err());
        // Typed code is compiled without types, inlining or merged loops.
        for ours in [format!("program_{at}()"), format!("[0].map(|zero| {{ {code} }})[0]")] {
            let actual = view.eval(&format!("to_string({ours})"));
            assert_eq!(actual.as_ref().ok(), expected.as_ref().ok(), "{code}\n{actual:?}\n{expected:?}");
        }
    }
    assert!((PROGRAMS / 20..PROGRAMS / 2).contains(&failures), "{failures} programs fail");
}
