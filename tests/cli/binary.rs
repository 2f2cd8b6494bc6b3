//! What the binary offers with no checkout beside it.

use crate::desk::Desk;

#[test]
fn a_bundled_file_is_printed_by_the_name_that_messages_give_it() {
    let desk = Desk::new();
    let game = include_str!("../../rules/pig/game.yaml");
    assert_eq!([desk.run("source pig/game.yaml").out, desk.run("source pig/game.yaml:12").out], [game, game]);
    assert!(desk.run("source library").out.lines().any(|line| line == "library/seating.rhai"));
    assert!(desk.run("source pig/gam.yaml").err.contains("did you mean `pig/game.yaml`?"));
    assert_eq!(desk.run("source ../pig").code, 1);
}

#[test]
fn a_ruleset_that_is_copied_out_is_the_same_and_replaces_nothing() {
    let desk = Desk::new();
    assert_eq!(desk.run("source spacepaper --out mine").code, 0);
    assert_eq!(desk.run("diff spacepaper ./mine").out, "The rules are the same.\n");
    assert!(desk.read("mine/LICENSE.md").contains("NonCommercial") && desk.path("mine/scenarios").is_dir());
    desk.write("mine/game.yaml", "edited");
    assert_eq!((desk.run("source pig --out mine").code, desk.read("mine/game.yaml")), (1, "edited".into()));
}

#[test]
fn each_shell_gets_completions_and_the_version_is_the_packages() {
    let desk = Desk::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(desk.run(&format!("completions {shell}")).out.contains("translations"), "{shell}");
    }
    assert!(desk.run("completions bash").out.contains("kepler-3042"));
    assert_eq!(desk.run("--version").out, format!("spacepaper {}\n", env!("CARGO_PKG_VERSION")));
}
