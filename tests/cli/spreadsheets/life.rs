//! A sheet in a game: variants, `diff`, `why`, `reload`, saves, and the way back to CSV.

use serde_json::json;

use crate::desk::Desk;

const GAME: &str = "
players: 1
catalogues: {omens: {fields: {luck: {type: integer, default: 0}}}}
omens:
  <<: !from omens.csv
  pluie_grele: {effects: {harvest: {add: entry.luck}}}
kinds: {player: {fields: {omen: {type: omens, held: true, default: pluie_grele}, corn: integer}}}
stats: {harvest: {of: player}}
phases: {day: {each: player}}
actions: {reap: {phase: day, do: player.corn += player.harvest; player.omen = pick(omens.with_copies())}}
victories: {rich: {when: player.corn > 99}}
";

fn farm() -> Desk {
    let desk = Desk::new();
    desk.write("farm/game.yaml", GAME);
    desk.write("farm/omens.csv", "Name;Luck;Text\nSun;5;Shines\nPluie, grêle;2;**Falls** on :corn:\n");
    desk
}

#[test]
fn why_and_diff_lead_to_the_cell_and_a_terminal_has_plain_words() {
    let desk = farm();
    let said = desk.type_in("play farm", &["why harvest", "why sun luck", "show pluie"]).out;
    assert!(
        ["farm/omens.csv:B3", "farm/omens.csv:B2", "Falls on corn"].iter().all(|it| said.contains(it)),
        "{said}"
    );
    desk.write("next/game.yaml", GAME);
    desk.write("next/omens.csv", "Name,Text,Luck\n\"Pluie, grêle\",**Falls** on :corn:,2\nSun,Shines,4\n");
    assert_eq!(desk.run("diff farm next").out, "Sun: luck 5 → 4 (next/omens.csv:C3)\n");
}

#[test]
fn a_variant_patches_rows_in_yaml_or_by_a_sheet_in_which_a_blank_is_the_default() {
    let desk = farm();
    desk.write("dry.yaml", "extends: ./farm\nomens: {sun: {luck: 9}, pluie_grele: {text: !remove }}");
    desk.write("wet/game.yaml", "extends: ../farm\nomens: !from more.csv");
    desk.write("wet/more.csv", "Name,Luck\nsun,-\nFog,1\n");
    assert_eq!(
        desk.run("rules dry.yaml omens.sun --json").json(),
        json!({"name": "Sun", "luck": 9, "text": "Shines"})
    );
    let wet = desk.run("rules wet omens --json").json();
    assert_eq!(
        [&wet["sun"], &wet["fog"]],
        [&json!({"name": "sun", "text": "Shines"}), &json!({"name": "Fog", "luck": 1})]
    );
}

#[test]
fn a_save_holds_the_sheet_and_reload_reads_it_again() {
    let desk = farm();
    desk.run("play farm --save a.save");
    desk.write("farm/omens.csv", "Name;Luck\nSun;5\nPluie, grêle;7\n");
    let said = desk
        .type_in("resume a.save", &["eval 100 + player.harvest", "reload", "eval 200 + player.harvest"])
        .out;
    assert!(["102", "luck 2 → 7 (farm/omens.csv:B3)", "207"].iter().all(|it| said.contains(it)), "{said}");
    std::fs::remove_dir_all(desk.path("farm")).unwrap();
    assert!(desk.type_in("resume a.save", &["why harvest"]).out.contains("farm/omens.csv:B3"));
    assert_eq!(desk.run("replay a.save").code, 0);
}

#[test]
fn every_bundled_catalogue_reads_back_the_same_from_its_csv() {
    for game in ["spacepaper", "spacepaper-ii", "microspace-empire", "kepler-3042", "vii-legio"] {
        let (desk, mut yaml) = (Desk::new(), format!("extends: {game}\n"));
        for id in desk.run(&format!("rules {game} catalogues --json")).json().as_object().unwrap().keys() {
            desk.write(&format!("copy/{id}.csv"), desk.run(&format!("rules {game} {id} --csv")).out);
            yaml += &format!("{id}: !replace {{<<: !from {id}.csv}}\n");
        }
        desk.write("copy/game.yaml", yaml);
        let compared = desk.run(&format!("diff {game} copy"));
        assert_eq!((&*compared.out, &*compared.err), ("The rules are the same.\n", ""), "{game}");
    }
}

#[test]
fn no_cell_that_is_written_is_a_formula_or_a_date() {
    let desk = Desk::new();
    let entries = r#"{a: {name: "=1+1", text: "{{W}} é", odds: 1/2, sign: "-"}, b: {text: "@home", odds: -3, sign: ""}}"#;
    let declared = "catalogues: {boats: {fields: {odds: fraction, sign: {type: word, default: x}}}}\nboats:";
    desk.write("one.yaml", format!("{declared} {entries}"));
    let written = desk.run("rules one.yaml boats --csv").out;
    assert_eq!(written, "\u{feff}id,name,odds,sign,text\na,'=1+1,'1/2,'-,{W} é\nb,,-3,\"\"\"\"\"\",'@home\n");
    desk.write("boats.csv", written);
    desk.write("two.yaml", format!("{declared} !from boats.csv"));
    assert_eq!(desk.run("rules two.yaml --json").json(), desk.run("rules one.yaml --json").json());
}
