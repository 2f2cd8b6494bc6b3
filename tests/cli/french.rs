//! French, by flag and by locale.

use crate::desk::{Desk, finish};

#[test]
fn the_locale_sets_the_language_unless_the_flag_does() {
    let desk = Desk::new();
    for (locale, flag, word) in
        [("fr_CA.UTF-8", "", "erreurs"), ("fr_FR", "--lang en", "errors"), ("de_DE", "", "errors")]
    {
        let mut command = desk.command(&format!("check pig {flag}"));
        let output =
            finish(command.env("LC_ALL", locale).stdout(std::process::Stdio::piped()).spawn().unwrap());
        assert!(output.out.starts_with(word), "{locale}: {}", output.out);
    }
}

#[test]
fn no_line_of_help_is_left_in_english() {
    let desk = Desk::new();
    let overview = desk.run("--help").out;
    let listed =
        overview.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(commands.contains(&"print"));
    for command in commands.into_iter().filter(|command| *command != "help") {
        let french = desk.run(&format!("{command} --help --lang fr")).out;
        let english = [" the ", " a ", " of ", " and ", " to ", "default", "Print", "possible values"];
        assert_eq!(
            english.iter().find(|word| french.replace(" a pas", "").contains(**word)),
            None,
            "{french}"
        );
    }
}

#[test]
fn a_wrong_command_line_is_explained_in_french() {
    let desk = Desk::new();
    for (line, cause) in [
        ("simulat", "commande inconnue"),
        ("simulate", "il manque"),
        ("simulate pig --gams 1", "essayez '--games'"),
        ("simulate pig --games x", "un nombre entier est attendu"),
        ("tune pig --vary x --goal rounds=1", "CHEMIN=BAS..HAUT"),
    ] {
        let output = desk.run(&format!("--lang fr {line}"));
        assert!(
            output.code == 2 && output.err.starts_with("erreur") && output.err.contains(cause),
            "{}",
            output.err
        );
    }
}

#[test]
fn french_words_and_names_are_taken_with_or_without_accents() {
    let lines = [
        "vulcains",
        "annuler",
        "mecas",
        "voir mécas",
        "regles players",
        "aide commandes",
        "quitter",
        "jamais",
    ];
    let output = Desk::new().type_in("play --players moi,moi --seed 1 --lang fr", &lines);
    assert_eq!(output.err, "");
    for expected in ["Vulcains", "monde natal", "pourquoi pas ACTION", "--lang fr"] {
        assert!(output.out.contains(expected), "{expected}: {}", output.out);
    }
}

#[test]
fn a_report_has_french_names_decimal_commas_and_plurals() {
    let desk = Desk::new();
    let run =
        "simulate quick --games 1 --players marchand,hasard --pick race=humains,vulcains --deal dirigeant";
    let report = desk.run(&format!("{run} --lang fr --out a.csv")).out;
    for expected in ["Victoires par dirigeant", "Vulcains", "Marchand", "100,0\u{a0}%"] {
        assert!(report.contains(expected), "{expected}: {report}");
    }
    assert_eq!(desk.run("report a.csv --lang fr").out, report);
    assert!(desk.run("play microspace-empire --players 2 --lang fr").err.contains("à 1 joueur,"));
}

#[test]
fn check_lists_translations_that_were_begun_and_on_request_all_that_are_missing() {
    let desk = Desk::new();
    let lines = [
        "extends: pig",
        "actions: {hold: {name: {en: Bank}}}",
        "about: {fr: Une variante.}",
        "status: Your stake is {player.stake}",
        "kinds: {player: {fields: {luck: integer}}}",
        "messages: {won: {args: [who], en: '{who} has won'}}",
    ];
    desk.write("half.yaml", lines.join("\n"));
    let lines_of = |flag: &str| {
        let output = desk.run(&format!("check half.yaml --json {flag}"));
        assert_eq!(output.code, 0);
        output.json()["findings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["line"].as_u64().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!((lines_of(""), lines_of("--translations")), (vec![2, 3], vec![2, 3, 4, 5, 6]));
}

#[test]
fn a_new_game_and_a_new_variant_are_in_french_and_pass_their_tests() {
    let desk = Desk::new();
    for (name, base, word) in [("course", "", "Marcher"), ("porc", "--extends pig", "# avant : ")] {
        desk.run(&format!("new {name} {base} --lang fr"));
        assert!(desk.read(&format!("{name}/game.yaml")).contains(word));
        assert_eq!(desk.run(&format!("check {name} --json")).json()["findings"], serde_json::json!([]));
        assert_eq!(desk.run(&format!("test {name}")).code, 0);
    }
}

#[test]
fn a_french_name_finds_its_id_in_a_path_an_edit_and_a_finding() {
    let desk = Desk::new();
    assert_eq!(
        desk.run("rules spacepaper dirigeants.financier").out,
        desk.run("rules spacepaper leaders.financier").out
    );
    let output = desk.type_in("play --players moi,moi --seed 1", &["set or 57", "eval player.gold + 1"]);
    assert!(output.out.contains("58"), "{}{}", output.out, output.err);
    desk.write("v.yaml", "extends: spacepaper\nvictories: {rich: {when: player.or > 9}}");
    assert!(desk.run("check v.yaml").out.contains("did you mean `gold`?"));
}
