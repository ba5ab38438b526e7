//! Dense numbers for the things that a game really uses.

/// Distinct values in ascending order, so that comparing numbers is comparing values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Numbering<T>(Vec<T>);

impl<T: Ord> FromIterator<T> for Numbering<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut values: Vec<T> = values.into_iter().collect();
        values.sort_unstable();
        values.dedup();
        Self(values)
    }
}

impl<T: Ord + Copy> Numbering<T> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = T> + Clone + '_ {
        self.0.iter().copied()
    }

    pub fn value(&self, number: usize) -> Option<T> {
        self.0.get(number).copied()
    }

    pub fn find(&self, value: T) -> Option<usize> {
        self.0.binary_search(&value).ok()
    }

    /// The number of `value`, or of the first value after it.
    pub fn rank(&self, value: T) -> usize {
        self.0.partition_point(|&other| other < value)
    }

    /// [`Self::rank`] in a numbering known to fit a byte.
    pub fn byte(&self, value: T) -> u8 {
        self.rank(value) as u8
    }
}
