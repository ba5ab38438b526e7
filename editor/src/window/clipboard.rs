//! What the editor puts on the system's clipboard: text, so that it reaches other projects' windows.

use eframe::egui;
use serde::{Deserialize, Serialize};
use shmupkit_game::edit::Grid;
use shmupkit_game::{Game, project};

#[derive(Serialize, Deserialize)]
#[serde(tag = "shmupkit")]
pub enum Clip {
    /// Part of a canvas. `kind` says what its values are.
    Cells { kind: String, grid: Grid },
    /// Members of one of a game's lists. The whole project goes too, for the art that they use.
    Items {
        kind: String,
        chosen: Vec<usize>,
        project: String,
    },
}

impl Clip {
    pub fn items(kind: &str, game: &Game, chosen: impl IntoIterator<Item = usize>) -> Self {
        Self::Items {
            kind: kind.into(),
            chosen: chosen.into_iter().collect(),
            project: project::to_toml(game),
        }
    }

    pub fn copy(&self, ctx: &egui::Context) {
        if let Ok(text) = serde_json::to_string(self) {
            ctx.copy_text(text);
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// The game and the places in its list, if these are items of this kind. `count` measures that list.
    pub fn as_items(
        &self,
        wanted: &str,
        count: impl Fn(&Game) -> usize,
    ) -> Option<(Game, Vec<usize>)> {
        match self {
            Self::Items {
                kind,
                chosen,
                project,
            } if kind == wanted => {
                let game = project::from_toml(project).ok()?;
                let chosen = chosen
                    .iter()
                    .copied()
                    .filter(|&index| index < count(&game))
                    .collect();
                Some((game, chosen))
            }
            _ => None,
        }
    }

    pub fn kind(&self) -> &str {
        match self {
            Self::Cells { kind, .. } | Self::Items { kind, .. } => kind,
        }
    }
}
