//! Lays a TOML table out for reading and for small diffs: a row of pixels or a wave to a line, and
//! each item's number beside it.

use std::fmt::{self, Display, Formatter};

use toml::{Table, Value};

pub struct Document<'a>(pub &'a Table);

impl Display for Document<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        // TOML wants plain keys before the first section.
        for (key, value) in self.0.iter().filter(|(_, value)| !is_section(value)) {
            write_entry(f, key, value)?;
        }
        for (key, value) in self.0.iter().filter(|(_, value)| is_section(value)) {
            match value {
                Value::Array(items) => {
                    for (number, item) in items.iter().enumerate() {
                        writeln!(f, "\n[[{key}]] # {number}")?;
                        write_entries(f, item)?;
                    }
                }
                table => {
                    writeln!(f, "\n[{key}]")?;
                    write_entries(f, table)?;
                }
            }
        }
        Ok(())
    }
}

fn is_section(value: &Value) -> bool {
    value.is_table() || value.get(0).is_some_and(Value::is_table)
}

fn write_entries(f: &mut Formatter, table: &Value) -> fmt::Result {
    let mut entries = table.as_table().into_iter().flatten();
    entries.try_for_each(|(key, value)| write_entry(f, key, value))
}

fn write_entry(f: &mut Formatter, key: &str, value: &Value) -> fmt::Result {
    match value.as_array() {
        Some(rows)
            if rows
                .first()
                .is_some_and(|row| row.is_str() || row.is_table()) =>
        {
            writeln!(f, "{key} = [")?;
            for (number, row) in rows.iter().enumerate() {
                // Waves refer to paths by number.
                if row.get("runs").is_some() {
                    writeln!(f, "  {row}, # {number}")?;
                } else {
                    writeln!(f, "  {row},")?;
                }
            }
            writeln!(f, "]")
        }
        _ => writeln!(f, "{key} = {value}"),
    }
}
