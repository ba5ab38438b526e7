//! Directions on the screen.

bitflags::bitflags! {
    /// A direction on the screen, whichever way the game scrolls. Empty is standing still.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Direction: u8 {
        const RIGHT = 1;
        const LEFT = 2;
        const DOWN = 4;
        const UP = 8;
    }
}

impl Direction {
    /// The eight directions, clockwise from up.
    pub const COMPASS: [Self; 8] = [
        Self::UP,
        Self::UP.union(Self::RIGHT),
        Self::RIGHT,
        Self::DOWN.union(Self::RIGHT),
        Self::DOWN,
        Self::DOWN.union(Self::LEFT),
        Self::LEFT,
        Self::UP.union(Self::LEFT),
    ];

    /// The direction with the signs of `dx` (rightwards) and `dy` (downwards).
    pub fn towards(dx: i32, dy: i32) -> Self {
        let mut direction = Self::empty();
        direction.set(Self::RIGHT, dx > 0);
        direction.set(Self::LEFT, dx < 0);
        direction.set(Self::DOWN, dy > 0);
        direction.set(Self::UP, dy < 0);
        direction
    }

    /// -1, 0 or 1, rightwards.
    pub fn dx(self) -> i32 {
        i32::from(self.contains(Self::RIGHT)) - i32::from(self.contains(Self::LEFT))
    }

    /// -1, 0 or 1, downwards.
    pub fn dy(self) -> i32 {
        i32::from(self.contains(Self::DOWN)) - i32::from(self.contains(Self::UP))
    }
}
