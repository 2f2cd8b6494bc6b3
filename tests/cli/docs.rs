//! Runs the examples in the manual.
//!
//! A block that starts `# file: PATH`, `// file: PATH` or `<!-- file: PATH -->` is written there. In a `console` block, `$ `
//! starts a command, `> ` a line typed into it, and every other line must be in its output, in order.
//! A command must succeed, unless what is shown of it has an error or a failed scenario, and nothing is typed into it.

use std::path::Path;

use crate::Desk;

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_a_failure(line: &str) -> bool {
    line.starts_with("error:") || line.contains(" passed, ") && !line.contains(" 0 failed")
}

fn run_console(desk: &Desk, block: &str, page: &str) {
    for command in format!("\n{block}").split("\n$ spacepaper").skip(1) {
        let (args, rest) = command.split_once('\n').unwrap_or((command, ""));
        let typed: Vec<&str> = rest.lines().filter_map(|line| line.strip_prefix("> ")).collect();
        let output = desk.type_in(args, &typed);
        let fails = typed.is_empty() && rest.lines().any(is_a_failure);
        assert_eq!(output.code, i32::from(fails), "{page}: `spacepaper{args}`: {}{}", output.out, output.err);
        let printed = squeezed(&[output.out, output.err].concat());
        rest.lines().filter(|line| !line.starts_with("> ") && line.trim() != "...").fold(
            &printed[..],
            |unread, line| {
                let found = unread.split_once(&squeezed(line.trim_start_matches("...")));
                found
                    .unwrap_or_else(|| {
                        panic!("{page}: `spacepaper{args}` does not print `{line}` in: {unread}")
                    })
                    .1
            },
        );
    }
}

fn run_page(page: &str) {
    let (desk, text) =
        (Desk::new(), std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap());
    let mut rulesets = std::collections::BTreeSet::new();
    for (language, block) in text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        match block.lines().next().and_then(|first| first.split_once(" file: ")) {
            Some((_, path)) => {
                let (path, is_code) = (path.trim_end_matches(" -->"), ["yaml", "rhai"].contains(&language));
                desk.write(path, if is_code { block } else { block.split_once('\n').unwrap().1 });
                rulesets.extend(path.split('/').next().filter(|_| is_code));
            }
            None if language == "console" => run_console(&desk, block, page),
            None => assert!(
                !["yaml", "rhai"].contains(&language),
                "{page} has an example that is not run:\n{block}"
            ),
        }
    }
    assert!(!rulesets.is_empty() || text.contains("```console"), "{page} has no example");
    for rules in rulesets {
        let output = desk.run(&format!("test ./{rules}"));
        assert_eq!(output.code, 0, "{page}, {rules}: {}{}", output.out, output.err);
    }
}

#[test]
fn the_readme_runs() {
    run_page("README.md");
}

#[test]
fn the_tutorial_runs() {
    run_page("docs/tutorial.md");
}

#[test]
fn the_guides_run() {
    let pages = ["variants", "cards", "spreadsheets", "scenarios", "lab", "bots", "print", "words"];
    pages.into_iter().for_each(|page| run_page(&format!("docs/{page}.md")));
}

#[test]
fn the_references_run() {
    ["docs/rules.md", "docs/rhai.md"].into_iter().for_each(run_page);
}

#[test]
fn every_link_leads_to_a_page_and_a_heading() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = ["", "docs", "docs/games"]
        .map(|folder| root.join(folder).read_dir().unwrap().map(|it| it.unwrap().path()));
    let anchor = |heading: &str| {
        heading
            .trim_start_matches(['#', ' '])
            .to_lowercase()
            .replace(' ', "-")
            .replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for page in pages.into_iter().flatten().filter(|path| path.extension().is_some_and(|end| end == "md")) {
        for link in std::fs::read_to_string(&page)
            .unwrap()
            .split("](")
            .skip(1)
            .filter_map(|it| Some(it.split_once(')')?.0))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                std::fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(
                link.starts_with("http") || target.exists() && (heading.is_empty() || has_heading()),
                "{}: {link}",
                page.display()
            );
        }
    }
}

#[test]
fn the_pages_of_the_games_run() {
    ["docs/games/spacepaper-ii.md", "docs/games/kepler-3042.md", "docs/games/vii-legio.md"]
        .into_iter()
        .for_each(run_page);
}
