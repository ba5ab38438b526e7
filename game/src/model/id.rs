//! Positions in the lists of a game, counted from 0.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Block, Char, Enemy, Object, Path, Sound, Sprite};

macro_rules! id {
    ($id:ident($number:ty) indexes $item:ty) => {
        #[doc = concat!("The number of one [`", stringify!($item), "`].")]
        #[derive(
            Clone,
            Copy,
            Debug,
            Default,
            PartialEq,
            Eq,
            PartialOrd,
            Ord,
            Hash,
            Serialize,
            Deserialize,
        )]
        #[serde(transparent)]
        pub struct $id(pub $number);

        impl $id {
            /// The most items that a list with these ids can hold.
            pub const LIMIT: usize = <$number>::MAX as usize + 1;

            /// The id of a list position, which must be below [`Self::LIMIT`].
            pub const fn new(index: usize) -> Self {
                debug_assert!(index < Self::LIMIT);
                Self(index as $number)
            }

            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl Index<$id> for Vec<$item> {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self[id.index()]
            }
        }

        impl IndexMut<$id> for Vec<$item> {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self[id.index()]
            }
        }
    };
}

id!(SpriteId(u8) indexes Sprite);
id!(CharId(u8) indexes Char);
id!(BlockId(u8) indexes Block);
id!(ObjectId(u8) indexes Object);
id!(EnemyId(u8) indexes Enemy);
id!(SoundId(u8) indexes Sound);
id!(PathId(u16) indexes Path);
