use spacepaper_core::{Lang, Save};

use crate::{game, log};

#[test]
fn an_entrys_text_follows_its_figures() {
    let game = game(
        "
catalogues: {gifts: {fields: {amount: integer}}}
gifts: {purse: {amount: 3, text: '{entry.amount:coin/coins}'}}",
    );
    assert_eq!(game.view(None, Lang::En).page("purse").unwrap().lines, ["3 coins"]);
}

#[test]
fn words_are_joined_and_padded_and_survive_a_save() {
    let mut game = game("messages: {row: {args: [a, b], en: '|{a:<3}|{a:^3}|{a:>3}|{b}'}}");
    game.edit("log(\"row\", 7, [p1, (), \"\", fraction(1, 2)].join(\" / \"))").unwrap();
    let opened = Save::parse("save", &Save::text(&game, &[])).unwrap().game;
    assert_eq!(log(&opened, 0), ["|7  | 7 |  7|Player 1 / 1/2"]);
}
