use crate::rig::Rig;
use shmupkit_emu::c64::{CiaModel, Config, VideoStandard};

#[test]
fn a_timer_nmi_of_one_frame_stays_on_its_raster_line() {
    for (standard, period) in [(VideoStandard::Pal, 19_656), (VideoStandard::Ntsc, 17_095)] {
        let mut rig = Rig::on(
            standard,
            &format!(
                "
            +vector $fffa, nmi : +vector $dd04, {period} - 1 : +put $dd0d, $81
            +wait 244 : +put $dd0e, $11
            jmp *
            nmi bit $dd0d : lda $d012
            seen rti"
            ),
        );
        rig.machine.set_drawing(false);
        rig.run_to("seen");
        for _ in 0..10_000 {
            rig.run_to("seen");
            assert_eq!(rig.machine.registers().a, 244);
        }
    }
}

#[test]
fn no_second_nmi_comes_until_the_first_is_acknowledged() {
    let mut rig = Rig::new(
        "
        +vector $fffa, nmi : +vector $dd04, 100 : +put $dd0d, $81 : +put $dd0e, $11
        - lda $03 : beq -
        bit $dd0d : jmp *
        nmi inc $02 : rti",
    );
    rig.run_frames(3);
    rig.machine.press_restore();
    rig.run_frames(1);
    assert_eq!(rig.machine.ram()[2], 1);
    rig.fill(3, 1, 1);
    rig.run_frames(3);
    assert_eq!(rig.machine.ram()[2], 2);
}

#[test]
fn an_nmi_nests_inside_an_irq_handler() {
    let mut rig = Rig::new("
        +vector $fffa, nmi : +vector $fffe, irq : +put $d012, 100 : +put $d019, 1 : +put $d01a, 1 : cli
        main jmp main
        irq +wait 110 : inc $d019
        leave rti
        nmi inc $02 : rti");
    rig.run_to("irq");
    rig.machine.press_restore();
    rig.run_to("nmi");
    assert_eq!(rig.machine.registers().sp, 0xff - 6);
    rig.run_to("leave");
    rig.run_to("main");
    assert_eq!(
        (rig.machine.ram()[2], rig.machine.registers().sp),
        (1, 0xff)
    );
}

#[test]
fn a_chain_of_eight_raster_splits_loses_and_doubles_none() {
    let lines = [20, 66, 121, 134, 162, 188, 209, 230];
    let handlers: String = (0..8)
        .map(|split| {
            let next = (split + 1) % 8;
            format!(
                "split{split} +vector $fffe, split{next} : +put $d012, {} : jmp done\n",
                lines[next]
            )
        })
        .collect();
    let mut rig = Rig::new(&format!(
        "
        +vector $fffe, split0 : +put $d012, 20 : +put $d019, 1 : +put $d01a, 1 : cli : jmp *
        {handlers}
        done +put $d019, 1 : rti"
    ));
    for frame in 0..50 {
        for (split, line) in lines.into_iter().enumerate() {
            rig.run_to(&format!("split{split}"));
            assert_eq!(
                (rig.machine.frame_count(), rig.machine.raster().line),
                (frame, line)
            );
            // Two cycles to be seen, up to two more for the jump under way, and seven to enter.
            assert!((9..=11).contains(&rig.machine.raster().cycle));
        }
    }
}

#[test]
fn the_timer_and_the_raster_share_the_irq_line() {
    let mut rig = Rig::new(
        "
        +vector $fffe, irq : +vector $dc04, 240 : +put $dc0d, $81 : +put $dc0e, $19
        +put $d012, 30 : +put $d019, 1 : +put $d01a, 1 : +wait 40 : cli : nop
        main jmp main
        irq ldx $dc0d : ldy $dc0d : lda $d019
        leave rti",
    );
    rig.run_to("leave");
    let registers = rig.machine.registers();
    assert_eq!((registers.x, registers.y, registers.a), (0x81, 0, 0xf1));
    rig.machine.step();
    let step = rig.machine.step();
    assert_eq!(
        (step.interrupt, step.pc, step.cpu_cycles),
        (true, rig.address("main"), 7)
    );
}

#[test]
fn the_new_cia_interrupts_a_cycle_before_the_old() {
    let entry = |cia, latch: u16| {
        let source = format!(
            "
            +vector $fffe, irq : +vector $dc04, {latch} : +put $dc0d, $81 : cli : +put $dc0e, $19
            !fill 100, $ea
            irq"
        );
        let mut rig = Rig::with(
            Config {
                cia,
                ..Config::default()
            },
            &source,
        );
        rig.run_to("irq");
        rig.machine.cycles()
    };
    assert_ne!(entry(CiaModel::Old, 20), entry(CiaModel::Old, 22));
    for latch in 20..24 {
        assert_eq!(entry(CiaModel::Old, latch), entry(CiaModel::New, latch + 1));
    }
}

#[test]
fn the_time_of_day_follows_the_mains() {
    let mut rig = Rig::new(
        "+put $dc0e, $80 : +put $dc0b, $11 : +put $dc0a, $59 : +put $dc09, $59 : +put $dc08, 0 : jmp *",
    );
    rig.machine
        .run_cycles(u64::from(VideoStandard::Pal.clock_hz()) * 125 / 100);
    assert_eq!(
        [0xdc0b, 0xdc0a, 0xdc09, 0xdc08].map(|register| rig.machine.peek(register)),
        [0x92, 0, 0, 2]
    );
}
