//! More kinds of enemy than SEUCK's 36.

use super::Refusal;
use crate::{Enemy, EnemyId, Game, ObjectId};

/// Adds a copy of an enemy, with an object of its own.
pub fn add_like(game: &mut Game, model: EnemyId) -> Result<EnemyId, Refusal> {
    if game.enemies.len() == EnemyId::LIMIT || game.objects.len() == ObjectId::LIMIT {
        return Err(Refusal::Full("enemy"));
    }
    let model = &game.enemies[model];
    let enemy = Enemy {
        object: ObjectId::new(game.objects.len()),
        ..model.clone()
    };
    game.objects.push(game.objects[model.object].clone());
    game.enemies.push(enemy);
    Ok(EnemyId::new(game.enemies.len() - 1))
}
