//! Parses every version of the file into one [`Project`].

use super::{ForeignTile, MAGIC, Project};
use crate::art::ArtError;
use crate::art::reader::{Reader, word};
use crate::{Char, Colour};

const SECTION_MARK: u8 = 0xda;
const FIRST_SECTION: [u8; 2] = [SECTION_MARK, 0xb0];
const PER_TILE: u8 = 1;
const PER_CHAR: u8 = 2;

/// What the header says about colour.
struct Style {
    mode: u8,
    method: u8,
    shared: [Colour; 3],
    project_colour: u8,
}

/// The sections as they are stored. Lists that the file lacks are empty.
#[derive(Default)]
struct Body {
    chars: Vec<Char>,
    materials: Vec<u8>,
    char_colours: Vec<u8>,
    tile_size: Option<(usize, usize)>,
    tile_cells: Vec<usize>,
    cell_colours: Vec<u8>,
    tile_colours: Vec<u8>,
    tile_names: Vec<String>,
    map_size: (usize, usize),
    map: Vec<usize>,
}

pub fn read(bytes: &[u8]) -> Result<Project, ArtError> {
    let (style, body) = match bytes.strip_prefix(MAGIC).map(<[u8]>::first) {
        None => return Err(ArtError::Unusable("it is not a CharPad file".into())),
        Some(None) => return Err(ArtError::CutShort("header")),
        Some(Some(4)) => read_version_4(&mut Reader::new(bytes))?,
        Some(Some(5)) => read_version_5(&mut Reader::new(bytes))?,
        // Some files of version 8 say 82.
        Some(Some(&version @ (6..=9 | 82))) => read_sectioned(bytes, version)?,
        Some(Some(version)) => {
            return Err(ArtError::Unusable(format!(
                "it is CharPad version {version}; 4 to 9 can be read"
            )));
        }
    };
    Ok(assemble(&style, body))
}

impl Style {
    /// The three shared colours are at `colours` in the header.
    fn new(
        header: &[u8],
        colours: usize,
        project_colour: usize,
        method: usize,
        mode: u8,
    ) -> Result<Self, ArtError> {
        if mode > 1 {
            let cause = "it is in extended-colour or bitmap mode; a game's scenery is hires or multicolour text";
            return Err(ArtError::Unusable(cause.into()));
        }
        let shared = std::array::from_fn(|n| Colour::new(header[colours + n]));
        Ok(Self {
            mode,
            method: header[method],
            shared,
            project_colour: header[project_colour],
        })
    }
}

fn read_version_4(reader: &mut Reader) -> Result<(Style, Body), ArtError> {
    let header = reader.bytes(24)?;
    let style = Style::new(header, 4, 7, 8, header[9])?;
    let tiles = usize::from(header[12]) + 1;
    let mut body = Body::default();
    body.read_chars(reader, word(header, 10) + 1)?;
    body.read_attributes(reader)?;
    body.read_tiles(
        reader,
        tiles,
        (header[13].into(), header[14].into()),
        header[19] != 0,
    )?;
    body.cell_colours = reader.bytes(body.tile_cells.len())?.to_vec();
    if style.method == PER_TILE {
        body.tile_colours = reader.bytes(tiles)?.to_vec();
    }
    reader.section = "map";
    body.map_size = (word(header, 15), word(header, 17));
    body.map = reader
        .bytes(body.map_size.0 * body.map_size.1)?
        .iter()
        .map(|&tile| tile.into())
        .collect();
    Ok((style, body))
}

fn read_version_5(reader: &mut Reader) -> Result<(Style, Body), ArtError> {
    let header = reader.bytes(20)?;
    let flag = |bit: u8| header[9] >> bit & 1;
    let style = Style::new(header, 4, 7, 8, flag(2))?;
    let mut body = Body::default();
    body.read_chars(reader, word(header, 10) + 1)?;
    body.read_attributes(reader)?;
    if flag(0) != 0 {
        let tiles = word(header, 12) + 1;
        body.read_tiles(
            reader,
            tiles,
            (header[14].into(), header[15].into()),
            flag(1) != 0,
        )?;
        if style.method == PER_TILE {
            body.tile_colours = reader.bytes(tiles)?.to_vec();
        }
    }
    body.read_map(reader, (word(header, 16), word(header, 18)))?;
    Ok((style, body))
}

/// The header of versions 6 to 9, whether there are tiles, and the bytes in a colour entry.
fn read_header(
    reader: &mut Reader,
    bytes: &[u8],
    version: u8,
) -> Result<(Style, bool, usize), ArtError> {
    let early_8 =
        bytes.get(14..16) != Some(&FIRST_SECTION) && bytes.get(15..17) == Some(&FIRST_SECTION);
    let length = match version {
        6 => 10,
        7 => 12,
        9 => 19,
        _ => 14 + usize::from(early_8),
    };
    let header = reader.bytes(length)?;
    Ok(match version {
        6 => (
            Style::new(header, 4, 7, 8, header[9] & 1)?,
            header[9] & 2 != 0,
            1,
        ),
        7 => (
            Style::new(header, 4, 8, 9, header[10])?,
            header[11] & 1 != 0,
            1,
        ),
        9 => (
            Style::new(header, 12, 16, 5, header[4])?,
            header[6] & 1 != 0,
            1,
        ),
        _ if early_8 => (
            Style::new(header, 7, 14, 5, header[4])?,
            header[6] & 1 != 0,
            4,
        ),
        _ => (
            Style::new(header, 7, 11, 5, header[4])?,
            header[6] & 1 != 0,
            1,
        ),
    })
}

fn read_sectioned(bytes: &[u8], version: u8) -> Result<(Style, Body), ArtError> {
    let reader = &mut Reader::new(bytes);
    let (style, has_tiles, entry) = read_header(reader, bytes, version)?;
    let colours = |reader: &mut Reader, section, count: usize| {
        let entries = enter(reader, section)?.bytes(count * entry)?;
        Ok(entries
            .chunks_exact(entry)
            .map(|colours| colours[entry - 1])
            .collect())
    };
    let mut body = Body::default();
    let chars = enter(reader, "chars")?.word()? + 1;
    body.read_chars(reader, chars)?;
    body.read_attributes(enter(reader, "materials")?)?;
    if version >= 8 {
        body.materials = std::mem::take(&mut body.char_colours)
            .into_iter()
            .map(|byte| byte & 0x0f)
            .collect();
        if style.method == PER_CHAR {
            body.char_colours = colours(reader, "char colours", chars)?;
        }
    }
    if has_tiles {
        let tiles = enter(reader, "tiles")?.word()? + 1;
        let size = (reader.byte()?, reader.byte()?);
        body.read_tiles(reader, tiles, size, false)?;
        if style.method == PER_TILE {
            body.tile_colours = colours(reader, "tile colours", tiles)?;
        }
        enter(reader, "tile tags")?.bytes(tiles)?;
        enter(reader, "tile names")?;
        body.tile_names = (0..tiles)
            .map(|_| reader.name())
            .collect::<Result<_, _>>()?;
    }
    let size = (enter(reader, "map")?.word()?, reader.word()?);
    body.read_map(reader, size)?;
    Ok((style, body))
}

fn enter<'a, 'b>(
    reader: &'a mut Reader<'b>,
    section: &'static str,
) -> Result<&'a mut Reader<'b>, ArtError> {
    reader.section = section;
    if reader.bytes(2)?[0] != SECTION_MARK {
        return Err(ArtError::Unusable(format!(
            "it is damaged before its {section}"
        )));
    }
    Ok(reader)
}

impl Body {
    fn read_chars(&mut self, reader: &mut Reader, count: usize) -> Result<(), ArtError> {
        reader.section = "chars";
        self.chars = reader
            .bytes(count * size_of::<Char>())?
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(Char)
            .collect();
        Ok(())
    }

    fn read_attributes(&mut self, reader: &mut Reader) -> Result<(), ArtError> {
        reader.section = "materials";
        self.char_colours = reader.bytes(self.chars.len())?.to_vec();
        self.materials = self
            .char_colours
            .iter()
            .map(|attribute| attribute >> 4)
            .collect();
        Ok(())
    }

    /// Expanded tiles are not stored: each has chars of its own.
    fn read_tiles(
        &mut self,
        reader: &mut Reader,
        count: usize,
        size: (usize, usize),
        expanded: bool,
    ) -> Result<(), ArtError> {
        reader.section = "tiles";
        let cells = count * size.0 * size.1;
        if cells == 0 || (expanded && cells > self.chars.len()) {
            return Err(ArtError::Unusable(format!(
                "its {count} tiles cannot be {} by {} chars",
                size.0, size.1
            )));
        }
        self.tile_size = Some(size);
        self.tile_cells = if expanded {
            (0..cells).collect()
        } else {
            reader.words(cells)?
        };
        Ok(())
    }

    fn read_map(&mut self, reader: &mut Reader, size: (usize, usize)) -> Result<(), ArtError> {
        reader.section = "map";
        (self.map_size, self.map) = (size, reader.words(size.0 * size.1)?);
        Ok(())
    }
}

fn assemble(style: &Style, mut body: Body) -> Project {
    let tile_size = body.tile_size.unwrap_or_else(|| {
        body.tile_cells = (0..body.chars.len()).collect();
        (1, 1)
    });
    let area = tile_size.0 * tile_size.1;
    let cell = |cell: usize| {
        let char = body.tile_cells[cell];
        let colour = match style.method {
            PER_TILE => body.tile_colours.get(cell / area),
            PER_CHAR => body.cell_colours.get(cell).or(body.char_colours.get(char)),
            _ => None,
        };
        (
            char,
            Colour::new(colour.copied().unwrap_or(style.project_colour)),
        )
    };
    let tile = |tile: usize| ForeignTile {
        name: body.tile_names.get(tile).cloned().unwrap_or_default(),
        cells: (tile * area..(tile + 1) * area).map(cell).collect(),
    };
    Project {
        shared: style.shared,
        multicolour: style.mode == 1,
        tiles: (0..body.tile_cells.len() / area).map(tile).collect(),
        chars: body.chars,
        materials: body.materials,
        tile_size,
        map_size: body.map_size,
        map: body.map,
    }
}
