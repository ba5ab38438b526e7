//! The statements that start with `!`.

use super::Parser;
use crate::error::{Cause, Fallible, fail};
use crate::syntax::{Action, Block, Condition, Expr, Macro, Parameter, Term};
use crate::value::Encoding;

impl<'a> Parser<'a> {
    pub(super) fn directive(&mut self) -> Fallible<Action<'a>> {
        self.cursor.advance(1);
        let word = self.cursor.word().to_ascii_lowercase();
        Ok(match word.as_str() {
            "byte" | "by" | "8" | "08" => self.bytes()?,
            "word" | "wo" | "16" => self.data(2)?,
            "24" => self.data(3)?,
            "32" => self.data(4)?,
            "hex" | "h" => self.hex()?,
            "text" | "tx" | "raw" => self.text(Encoding::Raw)?,
            "pet" => self.text(Encoding::Petscii)?,
            "scr" => self.text(Encoding::Screen)?,
            "fill" | "fi" => Action::Fill {
                count: self.expression()?,
                value: self.optional_argument()?,
            },
            "skip" => Action::Fill {
                count: self.expression()?,
                value: None,
            },
            "align" => Action::Align {
                mask: self.expression()?,
                equal: self.argument()?,
                value: self.optional_argument()?,
            },
            "binary" | "bin" => self.binary()?,
            "source" | "src" => self.source()?,
            "pseudopc" => Action::PseudoPc(self.expression()?, self.block()?),
            "zone" | "zn" => self.zone()?,
            "address" | "addr" => self.addresses()?,
            "set" => {
                let (name, postfix) = (self.name()?, self.postfix()?);
                self.assignment(name, postfix, true)?
            }
            "cpu" => self.cpu()?,
            "if" | "ifdef" | "ifndef" => self.conditional(&word)?,
            "for" => Action::For {
                counter: self.name()?,
                first: self.argument()?,
                last: self.argument()?,
                body: self.block()?,
            },
            "while" => Action::While(self.expression()?, self.block()?),
            "macro" => self.definition()?,
            "warn" | "error" | "serious" => Action::Message {
                fatal: word != "warn",
                parts: self.list(Self::expression)?,
            },
            _ => return fail(Cause::UnknownDirective(word)),
        })
    }

    fn argument(&mut self) -> Fallible<Expr> {
        self.cursor.expect(b',', "a comma and another value")?;
        self.expression()
    }

    fn optional_argument(&mut self) -> Fallible<Option<Expr>> {
        let given = self.cursor.eat(b',') && self.cursor.peek() != b',';
        given.then(|| self.expression()).transpose()
    }

    fn data(&mut self, width: usize) -> Fallible<Action<'a>> {
        Ok(Action::Data {
            width,
            items: self.list(Self::expression)?,
        })
    }

    /// Generated tables are mostly plain numbers, which are not worth evaluating in every pass.
    fn bytes(&mut self) -> Fallible<Action<'a>> {
        let first = self.program.terms.len();
        let items = self.list(Self::expression)?;
        let literal = |term: &Term| match term {
            Term::Number(number) => u8::try_from(number.to_int()?).ok(),
            _ => None,
        };
        Ok(
            match self.program.terms[first..].iter().map(literal).collect() {
                Some(bytes) => {
                    self.program.terms.truncate(first);
                    Action::Bytes(bytes)
                }
                None => Action::Data { width: 1, items },
            },
        )
    }

    fn hex(&mut self) -> Fallible<Action<'a>> {
        let mut bytes = Vec::new();
        while !self.cursor.at_end_of_statement() {
            let [Some(high), Some(low)] =
                [0, 1].map(|at| char::from(self.cursor.ahead(at)).to_digit(16))
            else {
                return self.cursor.unexpected("a pair of hexadecimal digits");
            };
            bytes.push((high << 4 | low) as u8);
            self.cursor.advance(2);
        }
        Ok(Action::Bytes(bytes))
    }

    fn text(&mut self, encoding: Encoding) -> Fallible<Action<'a>> {
        self.encoding = encoding;
        let items = self.list(Self::expression);
        self.encoding = Encoding::Raw;
        Ok(Action::Text(encoding, items?))
    }

    fn file_name(&mut self) -> Fallible<String> {
        self.unless_confined("files cannot be included here: paste their contents in")?;
        if self.cursor.peek() != b'"' {
            return self.cursor.unexpected("a file name in double quotes");
        }
        Ok(String::from_utf8_lossy(&self.cursor.quoted()?).into_owned())
    }

    fn source(&mut self) -> Fallible<Action<'a>> {
        let name = self.file_name()?;
        Ok(match self.sources.get(&name) {
            Some(_) => Action::Source(self.file_id(&name)),
            None => Action::MissingFile(name),
        })
    }

    fn binary(&mut self) -> Fallible<Action<'a>> {
        let (name, size, skip) = (
            self.file_name()?,
            self.optional_argument()?,
            self.optional_argument()?,
        );
        Ok(match self.sources.get(&name) {
            Some(bytes) => Action::Binary { bytes, size, skip },
            None => Action::MissingFile(name),
        })
    }

    fn zone(&mut self) -> Fallible<Action<'a>> {
        let _title = self.cursor.word();
        Ok(Action::Zone(
            (self.cursor.peek() == b'{')
                .then(|| self.block())
                .transpose()?,
        ))
    }

    fn addresses(&mut self) -> Fallible<Action<'a>> {
        self.block_or_statement().map(Action::Addresses)
    }

    fn block_or_statement(&mut self) -> Fallible<Block<'a>> {
        if self.cursor.peek() == b'{' {
            return self.block();
        }
        let mut block = Vec::new();
        self.nested(|parser| parser.statement(&mut block))?;
        Ok(block)
    }

    fn cpu(&mut self) -> Fallible<Action<'a>> {
        if self.cursor.eat_word("6502") {
            Ok(Action::Cpu {
                undocumented: false,
            })
        } else if self.cursor.eat_word("6510") || self.cursor.eat_word("nmos6502") {
            Ok(Action::Cpu { undocumented: true })
        } else {
            self.cursor.unexpected("6502, 6510 or nmos6502")
        }
    }

    fn conditional(&mut self, first_keyword: &str) -> Fallible<Action<'a>> {
        let mut branches = vec![self.branch(first_keyword)?];
        while !matches!(branches.last(), Some((Condition::Otherwise, _)))
            && self.cursor.eat_word("else")
        {
            let keyword = ["if", "ifdef", "ifndef"]
                .into_iter()
                .find(|keyword| self.cursor.eat_word(keyword));
            branches.push(self.branch(keyword.unwrap_or("else"))?);
        }
        Ok(Action::If(branches))
    }

    fn branch(&mut self, keyword: &str) -> Fallible<(Condition, Block<'a>)> {
        Ok(match keyword {
            "if" => (Condition::True(self.expression()?), self.block()?),
            "ifdef" => (Condition::Defined(self.name()?), self.block_or_statement()?),
            "ifndef" => (
                Condition::NotDefined(self.name()?),
                self.block_or_statement()?,
            ),
            _ => (Condition::Otherwise, self.block()?),
        })
    }

    fn definition(&mut self) -> Fallible<Action<'a>> {
        let name = self.name()?;
        let parameters = if self.cursor.peek() == b'{' {
            Vec::new()
        } else {
            self.list(|parser| {
                Ok(Parameter {
                    by_reference: parser.cursor.eat(b'~'),
                    name: parser.name()?,
                })
            })?
        };
        Ok(Action::Macro(Box::new(Macro {
            name,
            parameters,
            body: self.block()?,
        })))
    }
}
