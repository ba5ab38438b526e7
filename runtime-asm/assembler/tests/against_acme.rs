//! The same source must give the same bytes as ACME 0.97.

use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shmupkit_assembler::{Sources, assemble, disassemble};

fn compare(main: String) {
    let mut sources = Sources::new()
        .with("main.asm", main)
        .with("included.asm", "included\r\n\tjmp included\r\n");
    sources.insert_binary("data.bin", vec![1, 2, 3, 4, 5]);
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in sources.iter() {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let acme = Command::new("acme")
        .args(["-f", "cbm", "-o", "out.prg", "main.asm"])
        .current_dir(&folder)
        .output()
        .expect("acme must be installed");
    assert!(
        acme.status.success(),
        "{}",
        String::from_utf8_lossy(&acme.stderr)
    );
    let theirs = std::fs::read(folder.path().join("out.prg")).unwrap();
    let ours = assemble(&sources, "main.asm").unwrap().prg();
    let same = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
    let from_difference = |prg: &[u8]| prg[same..].iter().copied().take(12).collect::<Vec<_>>();
    assert_eq!(
        from_difference(&ours),
        from_difference(&theirs),
        "at offset {same}"
    );
}

#[test]
fn every_feature() {
    compare(include_str!("features.asm").to_owned());
}

#[test]
fn every_opcode() {
    let line = |opcode: u8| {
        let address = 0x1000 + u16::from(opcode) * 4;
        format!(
            "* = {address}\n {}\n",
            disassemble(address, [opcode, 0x12, 0])
        )
    };
    compare(format!(
        "!cpu 6510\n{}",
        (0..=255).map(line).collect::<String>()
    ));
}

fn expression() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        (0..300u16).prop_map(|n| n.to_string()),
        prop::sample::select(&["early", "late", "$0012", "*"][..]).prop_map(String::from)
    ];
    leaf.prop_recursive(3, 8, 2, |inner| {
        let binary =
            prop::sample::select(&["+", "-", "*", "&", "|", "xor", "<", ">=", "=", "!="][..]);
        let by_constant = prop::sample::select(&["/ 3", "% 7", "<< 1", ">> 2"][..]);
        let unary = prop::sample::select(&["-", "!", "<", ">"][..]);
        prop_oneof![
            (inner.clone(), binary, inner.clone())
                .prop_map(|(a, operator, b)| format!("{a} {operator} {b}")),
            (inner.clone(), by_constant).prop_map(|(a, operation)| format!("({a} {operation})")),
            (unary, inner).prop_map(|(operator, a)| format!("{operator} {a}")),
        ]
    })
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(6502), failure_persistence: None, ..Config::default() })]

    #[test]
    fn precedence_and_operand_sizes(expressions in prop::collection::vec(expression(), 20)) {
        let lines: String = expressions.iter().map(|e| format!(" lda ({e}) & $1ff\n")).collect();
        compare(format!("early = 5\n* = $200\n{lines}late = 9\n"));
    }
}
