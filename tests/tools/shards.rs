//! Spreading a run with GNU parallel, as the manual shows it.

use std::process::Command;

use crate::desk::Desk;

#[test]
fn shards_run_by_gnu_parallel_give_the_result_of_one_run() {
    let (desk, run) = (Desk::new(), "simulate pig --games 100");
    let spread = Command::new("parallel")
        .args(["--quote", env!("CARGO_BIN_EXE_spacepaper")])
        .args(format!("{run} --jobs 1 --shard {{}}/3 --out part-{{}}.jsonl ::: 1 2 3").split(' '))
        .current_dir(desk.path(""))
        .output()
        .expect("GNU parallel is on the path");
    assert!(spread.status.success(), "{spread:?}");
    let parts = desk.run("report part-1.jsonl part-2.jsonl part-3.jsonl --json").json();
    assert_eq!(parts, desk.run(&format!("{run} --json")).json());
}
