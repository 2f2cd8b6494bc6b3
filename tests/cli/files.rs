//! Files as people save them, files that are wrong, and files that are too much.

use std::path::Path;

use crate::Desk;

#[test]
fn each_broken_ruleset_gets_its_message() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/broken");
    for file in folder.read_dir().unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let output = Desk::new().command(&format!("check {name}")).current_dir(&folder).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{name}");
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(format!("broken-{}", name.trim_end_matches(".yaml")), String::from_utf8(output.stdout).unwrap());
        });
    }
}

fn forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 =
        |to_bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect();
    vec![
        ("byte-order mark", format!("\u{feff}{text}").into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("decomposed accents", text.replace('é', "e\u{301}").into()),
        ("capital booleans", text.replace(": true\n", ": True\n").into()),
        ("no-break spaces", text.replace(": ", ":\u{a0}").into()),
    ]
}

const VARIANT: &str =
    "extends: pig\nparams:\n  goal: 30\nactions:\n  hold:\n    name: Arrêté\n    free: true\n";
const SCENARIO: &str = "named:\n  arrange: p1.stake = 30;\n  steps:\n    - until: end\n    - expect: {ending: goal}\n  about: Gagné\n";

#[test]
fn rules_and_scenarios_read_the_same_however_they_were_saved() {
    let desk = Desk::new();
    let result = |variant: &[u8], scenario: &[u8]| {
        desk.write("mes règles/game.yml", variant);
        desk.write("mes règles/scenarios/one.YAML", scenario);
        [desk.run("rules 'mes règles' --json").out, desk.run("test 'mes règles' --show named").out].concat()
    };
    desk.write("mes règles/game.yml~", "[");
    desk.write("mes règles/.#game.yml", "[");
    desk.write("mes règles/empty.yaml", "");
    let clean = result(VARIANT.as_bytes(), SCENARIO.as_bytes());
    assert!(
        clean.contains("Arrêté") && clean.contains("Gagné\n") && clean.contains("= ending: goal"),
        "{clean}"
    );
    for ((form, variant), (_, scenario)) in forms(VARIANT).into_iter().zip(forms(SCENARIO)) {
        assert_eq!(result(&variant, &scenario), clean, "{form}");
    }
    assert_eq!(
        result(VARIANT.replace(':', " :").as_bytes(), SCENARIO.replace(": ", " : ").as_bytes()),
        clean
    );
}

#[test]
fn a_file_in_another_encoding_is_refused_at_its_line() {
    let (desk, latin) = (Desk::new(), |text: &str| text.chars().map(|c| c as u8).collect::<Vec<_>>());
    desk.write("v/game.yaml", VARIANT);
    desk.run("play v --save g.save");
    let line = desk.read("g.save").lines().position(|line| !line.is_ascii()).unwrap() + 1;
    desk.write("g.save", latin(&desk.read("g.save")));
    desk.write("v/scenarios/one.yaml", latin(SCENARIO));
    desk.write("w.yaml", latin(VARIANT));
    for (command, place) in [
        ("resume g.save", format!("g.save:{line}")),
        ("test v", "one.yaml:6".into()),
        ("play w.yaml", "w.yaml:6".into()),
    ] {
        let output = desk.run(command);
        assert!(output.err.contains("save it as UTF-8") && output.err.contains(&place), "{}", output.err);
    }
}

#[test]
fn a_save_reads_the_same_however_it_was_saved() {
    let desk = Desk::new();
    let clean = desk.type_in("play pig --seed 1 --save g.save --json", &["auto 3"]).out;
    for (form, bytes) in forms(&desk.read("g.save")) {
        desk.write("other.save", bytes);
        assert_eq!(desk.run("replay other.save --json").out, clean, "{form}");
    }
}

#[test]
fn past_a_limit_there_is_a_clear_refusal() {
    let step = |code: &str| {
        format!("extends: pig\nkinds: {{crumb: {{}}}}\nsetup:\n  go:\n    then: |\n      {code}")
    };
    let doubling: String = (1..40).map(|n| format!("k{n}: &k{n} [*k{0}, *k{0}]\n", n - 1)).collect();
    let cases = [
        ("#".repeat(5 << 20), "larger than 4 MB"),
        (format!("a: {}", "[".repeat(100_000)), "nested"),
        (format!("k0: &k0 x\n{doubling}"), "aliases expand"),
        (step("roll(\"1000d1000\")"), "at most 40 dice"),
        (step("for n in 0..500 { create(\"crumb\"); }") + "\n    while: true", "at most 20000 things"),
        (step("loop {}"), "too long"),
        (step(&format!("{}1{}", "(".repeat(5000), ")".repeat(5000))), "96 levels"),
        (step("let all = []; loop { all.push((1..9999).map(|n| n)); }"), "limit"),
        ("extends: pig\nboard: {grid: {shape: hex, columns: 9999, rows: 9999}}".into(), "from 1 to 100"),
        ("extends: pig\nsetup: {spin: {while: true}}".into(), "has not ended"),
    ];
    let desk = Desk::new();
    for (text, cause) in cases {
        desk.write("big.yaml", text);
        let output = desk.run("play big.yaml --players random,random");
        assert!(
            output.code == 1 && output.err.contains(cause),
            "{cause}: {}",
            &output.err[..output.err.len().min(300)]
        );
    }
    (0..40).for_each(|n| desk.write(&format!("v{n}.yaml"), format!("extends: v{}.yaml", n + 1)));
    assert!(desk.run("check v0.yaml").out.contains("more than 32 rulesets"));
}

#[cfg(unix)]
#[test]
fn a_link_cannot_bring_another_file_into_a_ruleset() {
    let desk = Desk::new();
    desk.write("mine/game.yaml", "extends: pig");
    desk.write("private.txt", "about: private");
    std::os::unix::fs::symlink(desk.path("private.txt"), desk.path("mine/more.yaml")).unwrap();
    assert!(desk.run("check mine").out.contains("leads outside"));
}

#[test]
fn a_library_script_is_read_once_and_a_misspelt_one_is_named() {
    let desk = Desk::new();
    desk.write(
        "backwards.yaml",
        "extends: pig\nlibrary: seating\nscript: 'fn here(player) { player_after(player) }'",
    );
    desk.write("stuck.yaml", "extends: ./backwards.yaml\nscript: 'fn player_after(player) { player }'");
    desk.write("both.yaml", "extends: ./stuck.yaml\nlibrary: [seating]");
    let next = |rules: &str| {
        desk.type_in(&format!("play {rules}"), &["eval [here(p1).seat, player_before(p1).seat]"]).out
    };
    assert!(next("backwards.yaml").contains("\n2, 2\n") && next("both.yaml").contains("\n1, 2\n"));
    desk.write("typo.yaml", "extends: pig\nlibrary: [seatng]");
    let err = desk.run("check typo.yaml");
    assert!([err.out, err.err].concat().contains("did you mean `seating`"));
}
