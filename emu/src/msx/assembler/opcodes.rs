//! How the Z80's documented instructions are spelt. `N` stands for a byte, `W` for a word, and `E` for the target of
//! a relative jump.

use std::collections::HashMap;
use std::sync::LazyLock;

const REGISTERS: [&str; 8] = ["b", "c", "d", "e", "h", "l", "(hl)", "a"];
const PAIRS: [&str; 4] = ["bc", "de", "hl", "sp"];
const STACKED_PAIRS: [&str; 4] = ["bc", "de", "hl", "af"];
const CONDITIONS: [&str; 8] = ["nz", "z", "nc", "c", "po", "pe", "p", "m"];
const SUMS: [&str; 8] = [
    "add a,", "adc a,", "sub ", "sbc a,", "and ", "xor ", "or ", "cp ",
];
const SHIFTS: [&str; 8] = ["rlc", "rrc", "rl", "rr", "sla", "sra", "sll", "srl"];
const BITS: u16 = 0xcb00;

/// Instructions in which each opcode is eight above the one before.
const COLUMNS: [(u16, &[&str]); 15] = [
    (
        0x00,
        &[
            "nop",
            "ex af,af'",
            "djnz E",
            "jr E",
            "jr nz,E",
            "jr z,E",
            "jr nc,E",
            "jr c,E",
        ],
    ),
    (
        0x02,
        &[
            "ld (bc),a",
            "ld a,(bc)",
            "ld (de),a",
            "ld a,(de)",
            "ld (W),hl",
            "ld hl,(W)",
            "ld (W),a",
            "ld a,(W)",
        ],
    ),
    (
        0x07,
        &["rlca", "rrca", "rla", "rra", "daa", "cpl", "scf", "ccf"],
    ),
    (0x76, &["halt"]),
    (0xc3, &["jp W"]),
    (0xc9, &["ret"]),
    (0xcd, &["call W"]),
    (
        0xd3,
        &[
            "out (N),a",
            "in a,(N)",
            "ex (sp),hl",
            "ex de,hl",
            "di",
            "ei",
        ],
    ),
    (0xd9, &["exx"]),
    (0xe9, &["jp (hl)"]),
    (0xf9, &["ld sp,hl"]),
    (0xed44, &["neg"]),
    (0xed45, &["retn", "reti"]),
    (
        0xed47,
        &["ld i,a", "ld r,a", "ld a,i", "ld a,r", "rrd", "rld"],
    ),
    (0xed56, &["im 1", "im 2"]),
];
const BLOCKS: [[&str; 4]; 4] = [
    ["ldi", "ldd", "ldir", "lddr"],
    ["cpi", "cpd", "cpir", "cpdr"],
    ["ini", "ind", "inir", "indr"],
    ["outi", "outd", "otir", "otdr"],
];

/// A prefix is the high byte.
pub static OPCODES: LazyLock<HashMap<String, u16>> = LazyLock::new(|| {
    let mut opcodes = HashMap::new();
    let mut add = |spelling: String, opcode: u16| _ = opcodes.insert(spelling, opcode);
    for (row, step) in (0..8).zip((0..).step_by(8)) {
        let (register, condition) = (REGISTERS[row], CONDITIONS[row]);
        add(format!("inc {register}"), 0x04 + step);
        add(format!("dec {register}"), 0x05 + step);
        add(format!("ld {register},N"), 0x06 + step);
        add(format!("ret {condition}"), 0xc0 + step);
        add(format!("jp {condition},W"), 0xc2 + step);
        add(format!("call {condition},W"), 0xc4 + step);
        add(format!("{}N", SUMS[row]), 0xc6 + step);
        add(format!("rst ${step:02x}"), 0xc7 + step);
        add(format!("in {register},(c)"), 0xed40 + step);
        add(format!("out (c),{register}"), 0xed41 + step);
        for (operand, low) in REGISTERS.iter().zip(step..) {
            add(format!("ld {register},{operand}"), 0x40 + low);
            add(format!("{}{operand}", SUMS[row]), 0x80 + low);
            add(format!("{} {operand}", SHIFTS[row]), BITS + low);
            for (name, group) in [("bit", 0x40), ("res", 0x80), ("set", 0xc0)] {
                add(format!("{name} {row},{operand}"), BITS + group + low);
            }
        }
    }
    for (row, step) in (0..4).zip((0..).step_by(16)) {
        let pair = PAIRS[row];
        add(format!("ld {pair},W"), 0x01 + step);
        add(format!("inc {pair}"), 0x03 + step);
        add(format!("add hl,{pair}"), 0x09 + step);
        add(format!("dec {pair}"), 0x0b + step);
        add(format!("pop {}", STACKED_PAIRS[row]), 0xc1 + step);
        add(format!("push {}", STACKED_PAIRS[row]), 0xc5 + step);
        add(format!("sbc hl,{pair}"), 0xed42 + step);
        add(format!("ld (W),{pair}"), 0xed43 + step);
        add(format!("adc hl,{pair}"), 0xed4a + step);
        add(format!("ld {pair},(W)"), 0xed4b + step);
    }
    // These come last, to replace the longer forms of `ld (W),hl` and `ld hl,(W)`.
    let blocks = (0xeda0..).zip(BLOCKS.iter().map(|column| &column[..]));
    for (first, column) in COLUMNS.into_iter().chain(blocks) {
        for (&spelling, opcode) in column.iter().zip((first..).step_by(8)) {
            add(spelling.into(), opcode);
        }
    }
    opcodes
});
