use shmupkit_game::{problems, project, seuck};
use shmupkit_jobs::{files, templates};

#[test]
fn every_template_is_sound_and_fits_plain_seuck() {
    for template in templates::ALL {
        let game = template.game().unwrap();
        game.validate().unwrap();
        assert_eq!(problems::find(&game), [], "{}", template.name);
        assert_eq!(seuck::misfits(&game), [""; 0], "{}", template.name);
    }
}

#[test]
fn the_example_is_stored_as_the_editor_saves_it() {
    let saved = project::to_toml(&templates::FIRST_EXAMPLE.game().unwrap());
    assert!(
        saved
            .lines()
            .eq(include_str!("../../../examples/stormwing.toml").lines())
    );
}

#[test]
fn a_blank_ship_faces_the_oncoming_scenery() {
    for (template, ship) in [
        ("blank", "ship 1"),
        ("blank-sideways-left", "ship facing right"),
        ("blank-sideways-right", "ship facing left"),
    ] {
        let game = templates::find(template).unwrap().game().unwrap();
        let sprite = game.objects[game.players[0].ship_object].portrait();
        assert_eq!(game.sprites[sprite].name, ship);
        assert!(game.waves.is_empty());
    }
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    let error = templates::find("zap").err().unwrap().to_string();
    assert!(
        error.contains("\"zap\"") && error.contains("stormwing"),
        "{error}"
    );
}

#[test]
fn a_new_project_never_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.toml");
    let blank = templates::DEFAULT.game().unwrap();
    files::save_new(&path, &blank).unwrap();
    let error = files::save_new(&path, &templates::FIRST_EXAMPLE.game().unwrap()).unwrap_err();
    assert!(format!("{error:#}").contains("exists"), "{error:#}");
    assert_eq!(files::open(&path).unwrap(), blank);
}
