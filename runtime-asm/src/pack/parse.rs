//! Chooses the cheapest commands for given prices: a shortest path that keeps several ways of
//! arriving at each position, since the distance left for a repeat makes a dearer one pay later.

use std::ops::Range;

use super::format::{Code, FIRST_DISTANCE, Kind, LONGEST, Token};
use super::image::{CHUNK, Image};
use super::matches::Matches;
use super::prices::Prices;

const ARRIVALS: usize = 12;
/// A match is tried whole, and cut to each length up to this.
const LONGEST_CUT: u8 = 31;

/// One way of reaching a position.
#[derive(Clone, Copy)]
struct Arrival {
    price: u32,
    /// The last command. Literals carry the distance that a repeat would have.
    token: Token,
    /// The code that the last command is written in.
    code: Code,
    /// Which arrival the last command started from.
    from: u8,
}

impl Arrival {
    const NONE: Self = Self {
        price: u32::MAX,
        token: Token {
            kind: Kind::Repeat,
            length: 0,
            distance: 0,
        },
        code: Code::AfterMatch,
        from: 0,
    };

    fn next_code(&self) -> Code {
        match self.token.kind {
            Kind::Literals => Code::AfterLiterals,
            _ => Code::AfterMatch,
        }
    }

    fn then(&self, from: usize, token: Token, price: u32) -> Self {
        Self {
            price: self.price + price,
            token,
            code: self.next_code(),
            from: from as u8,
        }
    }
}

/// The cheapest arrivals at one position that leave different choices open, cheapest first.
#[derive(Clone, Copy)]
struct Arrivals([Arrival; ARRIVALS]);

impl Arrivals {
    #[inline]
    fn offer(&mut self, new: Arrival) {
        if new.price >= self.0[ARRIVALS - 1].price {
            return;
        }
        let alike = |old: &Arrival| {
            old.token.distance == new.token.distance && old.next_code() == new.next_code()
        };
        let mut slot = self.0.iter().position(alike).unwrap_or(ARRIVALS - 1);
        if new.price >= self.0[slot].price {
            return;
        }
        while slot > 0 && self.0[slot - 1].price > new.price {
            self.0[slot] = self.0[slot - 1];
            slot -= 1;
        }
        self.0[slot] = new;
    }

    fn iter(&self) -> impl Iterator<Item = (usize, &Arrival)> {
        let reached = |arrival: &&Arrival| arrival.price != u32::MAX;
        self.0.iter().take_while(reached).enumerate()
    }
}

/// The commands for each piece of `image`. `prices` is by chunk.
pub fn parse(image: &Image, matches: &Matches, prices: &[Prices]) -> Vec<Vec<Token>> {
    let mut distance = FIRST_DISTANCE;
    let parse_next = |piece: &Range<usize>| {
        let mut paths = vec![Arrivals([Arrival::NONE; ARRIVALS]); piece.len() + 1];
        paths[0].0[0].price = 0;
        paths[0].0[0].token.distance = distance;
        for position in piece.clone() {
            let mut step = Step {
                here: paths[position - piece.start],
                ahead: &mut paths[position - piece.start..],
                prices: &prices[position / CHUNK],
            };
            step.try_literal(image.bytes[position]);
            step.try_repeats(image, position);
            step.try_matches(matches, position);
        }
        let tokens = trace_back(&paths);
        distance = tokens.last().map_or(distance, |token| token.distance);
        tokens
    };
    image.pieces.iter().map(parse_next).collect()
}

/// Extends the arrivals at one position by each command that could come next.
struct Step<'a> {
    here: Arrivals,
    /// The arrivals by how far ahead they are.
    ahead: &'a mut [Arrivals],
    prices: &'a Prices,
}

impl Step<'_> {
    fn try_literal(&mut self, byte: u8) {
        let command = |code, length| self.prices.command(code, Kind::Literals, length);
        for (from, arrival) in self.here.iter() {
            let Token { kind, length, .. } = arrival.token;
            let mut next = *arrival;
            if kind == Kind::Literals && usize::from(length) < LONGEST {
                next.token.length += 1;
                next.price += command(next.code, length + 1);
                next.price = next.price.saturating_sub(command(next.code, length));
            } else {
                let token = Token {
                    kind: Kind::Literals,
                    length: 1,
                    ..arrival.token
                };
                next = arrival.then(from, token, command(arrival.next_code(), 1));
            }
            next.price += self.prices.literal(byte);
            self.ahead[1].offer(next);
        }
    }

    fn try_repeats(&mut self, image: &Image, position: usize) {
        let here = self.here;
        for (from, arrival) in here.iter() {
            let distance = arrival.token.distance;
            let token = Token {
                kind: Kind::Repeat,
                length: image.match_length(position, distance, LONGEST) as u8,
                distance,
            };
            self.try_lengths(from, token, 1, 0);
        }
    }

    fn try_matches(&mut self, matches: &Matches, position: usize) {
        let cheapest_for = |code| self.here.iter().find(|(_, a)| a.next_code() == code);
        let starts =
            [Code::AfterMatch, Code::AfterLiterals].map(|code| Some(cheapest_for(code)?.0));
        // A match is cut to the lengths that a cheaper one has covered only if it is hardly longer.
        let (mut covered, mut covered_price) = (1, u32::MAX);
        for found in matches.at(position) {
            let price = self.prices.distance(found.distance);
            let token = Token {
                kind: Kind::of_distance(found.distance),
                length: found.length,
                distance: found.distance,
            };
            let shortest = if price < covered_price { 2 } else { covered };
            for from in starts.into_iter().flatten() {
                self.try_lengths(from, token, shortest, price);
            }
            (covered, covered_price) = (found.length, price.min(covered_price));
        }
    }

    /// Offers the match `whole`, and its cuts from `shortest` up.
    #[inline]
    fn try_lengths(&mut self, from: usize, whole: Token, shortest: u8, distance_price: u32) {
        let arrival = &self.here.0[from];
        let cuts = shortest..whole.length.min(LONGEST_CUT + 1);
        for length in cuts.chain((whole.length > 0).then_some(whole.length)) {
            let price = self.prices.command(arrival.next_code(), whole.kind, length);
            let next = arrival.then(from, Token { length, ..whole }, price + distance_price);
            self.ahead[usize::from(length)].offer(next);
        }
    }
}

fn trace_back(paths: &[Arrivals]) -> Vec<Token> {
    let mut tokens = Vec::new();
    let (mut position, mut slot) = (paths.len() - 1, 0);
    while position > 0 {
        let arrival = paths[position].0[slot];
        tokens.push(arrival.token);
        position -= usize::from(arrival.token.length);
        slot = arrival.from.into();
    }
    tokens.reverse();
    tokens
}
