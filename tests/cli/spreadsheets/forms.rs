//! A file as it is really saved gives the same as a clean one.

use serde_json::json;

use super::{FIELDS, assert_found, boats, csv, deck};

#[test]
fn every_form_of_one_deck_gives_the_same_entries() {
    let utf16 =
        "\u{feff}Name\tCost\tShare\tRare\tQty\r\n\"Pluie, grêle\"\t3\t0.5\tTRUE\t2\r\nRaft\t\t\t\t1\r\n";
    let forms: [Vec<u8>; 9] = [
        "name,cost,share,rare,copies\n\"Pluie, grêle\",3,1/2,true,2\nRaft,,,,1\n".into(),
        "\u{feff}Nom;COST;Share;Rare;Quantité\r\nPluie, grêle;3,0;0,5;VRAI;2\r\nRaft;-;-;;1\r\n".into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "sep=;\nName;Cost;Share;Rare;cnt\n Pluie,  gre\u{302}le ;+3;50 %;x;2\nRaft;;;;1".into(),
        "Boats, third draft, in May\n\n,Name,,Cost,Share,Rare,Notes,count\n,,,,,,,\n,\"Pluie, grêle\",,3,½,yes,#N/A,2\n\n,Raft,,,,,,1\n,,,, ,,,\n".into(),
        "Rare,Share,Cost,Name,Qty\noui,.5,3,\"Pluie, grêle\",1\n,,,Raft,1\nOUI,0.50,3.0,\"Pluie, grêle\",1\n".into(),
        "\"Name\",\"Cost\",\"Share\",\"Rare\",\"Qty\"\r\"Pluie, grêle\",\"3\",\"'1/2\",\"1\",\"2\"\r\"Raft\",\"\",\"\",\"\",\"1\"\r".into(),
        "Name,Figures,,,\nName,Cost,Share,Rare,Qty\n\"Pluie, grêle\",3,0.5,✓,2\nRaft,,,,1\n".into(),
        format!("Name,Cost,Share,Rare,Qty{0}\n\"Pluie, grêle\",3,0.5,y,2{0}\n{1}Raft,,,,1{0}\n", ",".repeat(1011), ",,,,\n".repeat(1_000_000)).into(),
    ];
    for (index, form) in forms.iter().enumerate() {
        let desk = csv(FIELDS, form);
        assert_found(&desk, &[]);
        let expected = json!({
            "pluie_grele": {"name": "Pluie, grêle", "cost": 3, "share": "1/2", "rare": true, "copies": 2},
            "raft": {"name": "Raft", "copies": 1},
        });
        assert_eq!(boats(&desk), expected, "form {index}");
    }
}

#[test]
fn a_lone_column_keeps_its_commas_and_tabs_with_no_quoting_keep_their_quotes() {
    assert_eq!(boats(&csv("{}", "Name\nPluie, grêle\nRaft\n"))["pluie_grele"]["name"], "Pluie, grêle");
    for (cell, text) in [
        ("\"It floats.\"", "\"It floats.\""),
        ("\"Row!\" she said", "\"Row!\" she said"),
        ("\"\"\"Row!\"\"\"", "\"Row!\""),
    ] {
        let desk = deck("{}", "!from boats.tsv", "boats.tsv", format!("Name\tText\nRaft\t{cell}\n"));
        assert_eq!(boats(&desk)["raft"]["text"], text);
    }
}

#[test]
fn a_cell_is_text_and_never_a_template() {
    let text = "+ {2}{W} {entry.cost} }} // **Row**\n:coin: 🐟";
    let desk = csv("{}", format!("Name,Description\nRaft,\"{text}\"\n"));
    let cards = desk.run("print deck --json").json()["sheets"].as_array().unwrap().last().unwrap().clone();
    assert_eq!(cards["items"][0]["lines"], json!(text.lines().collect::<Vec<_>>()));
}

#[test]
fn cells_name_entries_and_hold_lists_and_amounts() {
    let fields = "{becomes: boats, tows: list of boats, levels: list of integer, sort: {one_of: {sail: Sailing boat, oar: Rowing boat}},
      price: {type: integer by goods, default: 0}, stages: list of (integer by goods)}}, goods: {fields: {}";
    let rows = "Name,Becomes,Tows,Levels,Sort,Price,Price of nothing,Stages
Raft,\"patched raft, mk 2 \",\"Raft, raft\",4; 8,Rowing boat,\"Wood 2, 1 rope\",,wood 1; rope: 2
\"Patched Raft, Mk 2\",,\"Patched Raft, Mk 2\",,SAIL,3,,\n";
    let desk = deck(fields, "!from boats.csv\ngoods: {wood: {}, rope: {}}", "boats.csv", rows);
    let expected = json!({
        "raft": {"name": "Raft", "becomes": "patched_raft_mk_2", "tows": ["raft", "raft"], "levels": [4, 8], "sort": "oar",
            "price": {"wood": 2, "rope": 1}, "stages": [{"wood": 1}, {"rope": 2}]},
        "patched_raft_mk_2": {"name": "Patched Raft, Mk 2", "becomes": null, "tows": ["patched_raft_mk_2"], "levels": [], "sort": "sail",
            "price": 3, "stages": []},
    });
    assert_eq!(boats(&desk), expected);
}

#[test]
fn a_column_goes_by_its_fields_name_by_a_part_or_as_told() {
    let fields = "{fish: {type: integer, name: 🐟}, price: integer by goods, speed: integer, crew: integer}}, goods: {fields: {}";
    let from = "!from {file: boats.csv, columns: {name: Bateau, speed: 1-vitesse, crew: G}}\ngoods: {wood: {}, rope: {}}";
    let desk = deck(
        fields,
        from,
        "boats.csv",
        "ID,Bateau,🐟,Price wood,Rope price,1-vitesse,\nB-07,Raft,1,2,3,4,5\n8,,,,,,\n",
    );
    let expected =
        json!({"b_07": {"name": "Raft", "fish": 1, "price": {"wood": 2, "rope": 3}, "speed": 4, "crew": 5}});
    assert_eq!(boats(&desk), expected);
}
