//! The opcodes of the NMOS 6502, for both directions.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// An addressing mode. Shifts of the accumulator count as implied, as ACME writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Implied,
    Immediate,
    ZeroPage,
    ZeroPageX,
    ZeroPageY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    Indirect,
    IndirectX,
    IndirectY,
    Relative,
}

const MODES: [(&str, Mode); 12] = [
    ("imp", Mode::Implied),
    ("imm", Mode::Immediate),
    ("zp", Mode::ZeroPage),
    ("zpx", Mode::ZeroPageX),
    ("zpy", Mode::ZeroPageY),
    ("abs", Mode::Absolute),
    ("abx", Mode::AbsoluteX),
    ("aby", Mode::AbsoluteY),
    ("ind", Mode::Indirect),
    ("izx", Mode::IndirectX),
    ("izy", Mode::IndirectY),
    ("rel", Mode::Relative),
];

/// Opcodes $00 to $ff, eight to a row. A star marks the undocumented ones.
const MATRIX: &str = "
    brk/imp  ora/izx  *jam/imp *slo/izx *nop/zp  ora/zp   asl/zp   *slo/zp
    php/imp  ora/imm  asl/imp  *anc/imm *nop/abs ora/abs  asl/abs  *slo/abs
    bpl/rel  ora/izy  *jam/imp *slo/izy *nop/zpx ora/zpx  asl/zpx  *slo/zpx
    clc/imp  ora/aby  *nop/imp *slo/aby *nop/abx ora/abx  asl/abx  *slo/abx
    jsr/abs  and/izx  *jam/imp *rla/izx bit/zp   and/zp   rol/zp   *rla/zp
    plp/imp  and/imm  rol/imp  *anc/imm bit/abs  and/abs  rol/abs  *rla/abs
    bmi/rel  and/izy  *jam/imp *rla/izy *nop/zpx and/zpx  rol/zpx  *rla/zpx
    sec/imp  and/aby  *nop/imp *rla/aby *nop/abx and/abx  rol/abx  *rla/abx
    rti/imp  eor/izx  *jam/imp *sre/izx *nop/zp  eor/zp   lsr/zp   *sre/zp
    pha/imp  eor/imm  lsr/imp  *asr/imm jmp/abs  eor/abs  lsr/abs  *sre/abs
    bvc/rel  eor/izy  *jam/imp *sre/izy *nop/zpx eor/zpx  lsr/zpx  *sre/zpx
    cli/imp  eor/aby  *nop/imp *sre/aby *nop/abx eor/abx  lsr/abx  *sre/abx
    rts/imp  adc/izx  *jam/imp *rra/izx *nop/zp  adc/zp   ror/zp   *rra/zp
    pla/imp  adc/imm  ror/imp  *arr/imm jmp/ind  adc/abs  ror/abs  *rra/abs
    bvs/rel  adc/izy  *jam/imp *rra/izy *nop/zpx adc/zpx  ror/zpx  *rra/zpx
    sei/imp  adc/aby  *nop/imp *rra/aby *nop/abx adc/abx  ror/abx  *rra/abx
    *nop/imm sta/izx  *nop/imm *sax/izx sty/zp   sta/zp   stx/zp   *sax/zp
    dey/imp  *nop/imm txa/imp  *ane/imm sty/abs  sta/abs  stx/abs  *sax/abs
    bcc/rel  sta/izy  *jam/imp *sha/izy sty/zpx  sta/zpx  stx/zpy  *sax/zpy
    tya/imp  sta/aby  txs/imp  *tas/aby *shy/abx sta/abx  *shx/aby *sha/aby
    ldy/imm  lda/izx  ldx/imm  *lax/izx ldy/zp   lda/zp   ldx/zp   *lax/zp
    tay/imp  lda/imm  tax/imp  *lxa/imm ldy/abs  lda/abs  ldx/abs  *lax/abs
    bcs/rel  lda/izy  *jam/imp *lax/izy ldy/zpx  lda/zpx  ldx/zpy  *lax/zpy
    clv/imp  lda/aby  tsx/imp  *las/aby ldy/abx  lda/abx  ldx/aby  *lax/aby
    cpy/imm  cmp/izx  *nop/imm *dcp/izx cpy/zp   cmp/zp   dec/zp   *dcp/zp
    iny/imp  cmp/imm  dex/imp  *sbx/imm cpy/abs  cmp/abs  dec/abs  *dcp/abs
    bne/rel  cmp/izy  *jam/imp *dcp/izy *nop/zpx cmp/zpx  dec/zpx  *dcp/zpx
    cld/imp  cmp/aby  *nop/imp *dcp/aby *nop/abx cmp/abx  dec/abx  *dcp/abx
    cpx/imm  sbc/izx  *nop/imm *isc/izx cpx/zp   sbc/zp   inc/zp   *isc/zp
    inx/imp  sbc/imm  nop/imp  *sbc/imm cpx/abs  sbc/abs  inc/abs  *isc/abs
    beq/rel  sbc/izy  *jam/imp *isc/izy *nop/zpx sbc/zpx  inc/zpx  *isc/zpx
    sed/imp  sbc/aby  *nop/imp *isc/aby *nop/abx sbc/abx  inc/abx  *isc/abx";

/// ACME's second names, with the opcode whose mode they take or the mode that they force.
const ALIASES: [(&str, Mode, u8); 8] = [
    ("alr", Mode::Immediate, 0x4b),
    ("dop", Mode::Implied, 0x80),
    ("dop", Mode::Immediate, 0x80),
    ("dop", Mode::ZeroPage, 0x04),
    ("dop", Mode::ZeroPageX, 0x14),
    ("top", Mode::Implied, 0x0c),
    ("top", Mode::Absolute, 0x0c),
    ("top", Mode::AbsoluteX, 0x1c),
];

impl Mode {
    pub fn operand_bytes(self) -> usize {
        match self {
            Self::Implied => 0,
            Self::Absolute | Self::AbsoluteX | Self::AbsoluteY | Self::Indirect => 2,
            _ => 1,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Opcode {
    pub byte: u8,
    pub name: &'static str,
    pub mode: Mode,
    pub documented: bool,
}

/// An instruction's name and its opcode in each mode.
#[derive(Debug)]
pub(crate) struct Mnemonic {
    pub name: &'static str,
    opcodes: [Option<Opcode>; MODES.len()],
}

static OPCODES: LazyLock<Vec<Opcode>> = LazyLock::new(|| {
    let entry = |(cell, byte): (&'static str, u8)| {
        let (name, mode) = cell.split_once('/')?;
        let &(_, mode) = MODES.iter().find(|(short, _)| *short == mode)?;
        let documented = !name.starts_with('*');
        Some(Opcode {
            byte,
            name: name.trim_start_matches('*'),
            mode,
            documented,
        })
    };
    MATRIX
        .split_whitespace()
        .zip(0..=u8::MAX)
        .filter_map(entry)
        .collect()
});

static MNEMONICS: LazyLock<FxHashMap<&[u8], Mnemonic>> = LazyLock::new(|| {
    let aliases = ALIASES.map(|(name, mode, byte)| Opcode {
        byte,
        name,
        mode,
        documented: false,
    });
    let mut mnemonics = FxHashMap::default();
    for &opcode in OPCODES.iter().chain(&aliases) {
        let name = opcode.name;
        let mnemonic = mnemonics.entry(name.as_bytes()).or_insert(Mnemonic {
            name,
            opcodes: [None; MODES.len()],
        });
        let slot = &mut mnemonic.opcodes[opcode.mode as usize];
        // Of several opcodes that do the same, ACME takes the documented one, or else the lowest.
        if slot.is_none() || opcode.documented {
            *slot = Some(opcode);
        }
    }
    mnemonics
});

impl Opcode {
    pub fn of(byte: u8) -> Self {
        OPCODES[usize::from(byte)]
    }
}

impl Mnemonic {
    pub fn find(word: &str) -> Option<&'static Self> {
        let letters: [u8; 3] = word.as_bytes().try_into().ok()?;
        MNEMONICS.get(&letters.map(|letter| letter.to_ascii_lowercase())[..])
    }

    pub fn opcode(&self, mode: Mode) -> Option<Opcode> {
        self.opcodes[mode as usize]
    }
}
