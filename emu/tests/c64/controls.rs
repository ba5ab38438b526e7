use crate::rig::Rig;
use shmupkit_emu::c64::Key;
use shmupkit_emu::{Joystick, Port};

/// Drives the given lines of port A low and reads both ports.
fn scan(lines: u8, keys: &[Key], joysticks: [Joystick; 2]) -> (u8, u8) {
    let mut rig = Rig::new(&format!(
        "+put $dc02, $ff : +put $dc00, {} : ldx $dc00 : ldy $dc01\ndone",
        !lines
    ));
    keys.iter().for_each(|&key| rig.machine.set_key(key, true));
    rig.machine.set_joystick(Port::One, joysticks[0]);
    rig.machine.set_joystick(Port::Two, joysticks[1]);
    rig.run_to("done");
    (!rig.machine.registers().x, !rig.machine.registers().y)
}

const CENTRED: [Joystick; 2] = [Joystick::empty(); 2];

#[test]
fn several_driven_rows_read_as_one() {
    let keys = [Key::Space, Key::A, Key::Return];
    assert_eq!(scan(0x80, &keys, CENTRED).1, 0x10);
    assert_eq!(scan(0x03, &keys, CENTRED).1, 0x06);
    assert_eq!(scan(0xff, &keys, CENTRED).1, 0x16);
    assert_eq!(scan(0x7c, &keys, CENTRED).1, 0);
}

#[test]
fn three_corners_of_a_rectangle_make_a_ghost_key() {
    assert_eq!(scan(0x04, &[Key::W, Key::A, Key::R], CENTRED), (0x06, 0x06));
}

#[test]
fn the_joysticks_share_the_keyboard_ports() {
    let joysticks = [
        Joystick::UP | Joystick::FIRE_2,
        Joystick::RIGHT | Joystick::FIRE,
    ];
    assert_eq!(scan(0, &[], joysticks), (0x18, 0x01));
    assert_eq!(scan(0x80, &[Key::RunStop], joysticks), (0x98, 0x81));
}

#[test]
fn every_key_has_its_own_name() {
    assert!(
        Key::ALL
            .into_iter()
            .all(|key| Key::from_name(&key.name().to_uppercase()) == Some(key))
    );
    assert_eq!(Key::from_name("restore"), None);
}
