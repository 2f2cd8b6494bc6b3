//! Lays a page out in Chromium, and measures it.

use std::process::Command;

use serde_json::Value as Json;

use crate::desk::Desk;

const FLAGS: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--dump-dom",
];

/// Chromium's sandbox cannot start under root.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n")
}

/// The value of each expression in the page, where `all(selector)` lists elements.
pub fn measure(desk: &Desk, page: &str, width: u32, expressions: &[&str]) -> Json {
    let probe = format!(
        "<script>const all = s => [...document.querySelectorAll(s)]; \
         document.documentElement.textContent = JSON.stringify([{}])</script>",
        expressions.join(",")
    );
    desk.write("probed.html", desk.read(page) + &probe);
    let output = Command::new(std::env::var_os("CHROMIUM").unwrap_or_else(|| "chromium".into()))
        .args(FLAGS)
        .args(is_root().then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", desk.path("profile").display()))
        .arg(format!("--window-size={width},900"))
        .arg(desk.path("probed.html"))
        .output()
        .expect("Chromium is on the path, or named by CHROMIUM");
    let dom = String::from_utf8(output.stdout).unwrap();
    let found = dom.rsplit_once("\">").and_then(|(_, rest)| rest.split_once("</html>"));
    let found = found.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr))).0;
    serde_json::from_str(found).unwrap_or_else(|_| panic!("{found}"))
}
