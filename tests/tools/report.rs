//! The lab's page, as a browser draws it.

use serde_json::json;

use crate::browser::measure;
use crate::desk::Desk;

const SPILLS: &str = "document.documentElement.scrollWidth > innerWidth";
const LOADED: &str = "performance.getEntriesByType('resource').length";

#[test]
fn each_dot_stands_at_its_rate_on_the_axis() {
    let desk = Desk::new();
    let run =
        desk.run("simulate tic-tac-toe --players random,random --games 500 --html a.html --json").json();
    let first_seat = "(table => {
        const middle = it => { const box = it.getBoundingClientRect(); return box.x + box.width / 2 };
        const ticks = [...table.querySelectorAll('text')], [zero, last] = [ticks[0], ticks.at(-1)];
        return parseFloat(last.textContent) * (middle(table.querySelector('circle')) - middle(zero)) / (middle(last) - middle(zero))
    })(all('table')[1])";
    let drawn = measure(&desk, "a.html", 1200, &[first_seat])[0].as_f64().unwrap();
    let rate = 100.0 * run["wins"]["seat"]["1"]["rate"]["value"].as_f64().unwrap();
    assert!((drawn - rate).abs() < 0.5, "{drawn} against {rate}");
}

#[test]
fn a_comparison_fits_any_window_loads_nothing_and_keeps_names_as_text() {
    let desk = Desk::new();
    desk.write("odd.yaml", format!("extends: quick\nname: '<img src=x>{}'", "w".repeat(150)));
    desk.run("compare spacepaper odd.yaml --games 4 --players bot,bot --html a.html");
    let lines = "all('polyline').filter(line => line.getBoundingClientRect().width > 50).length";
    for width in [500, 1200] {
        // Three curves, for each of the two sides.
        let found = measure(&desk, "a.html", width, &[SPILLS, LOADED, "all('img').length", lines]);
        assert_eq!(found, json!([false, 0, 0, 6]), "{width}");
    }
}
