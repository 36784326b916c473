//! JSON: a list of tubes, an object that holds one, or a list of such objects.

use serde_json::Value;

use super::level::Level;
use super::levels::{Orientation, gather, is_padding};
use crate::files::Reading;
use crate::files::tidy::Token;
use crate::games::ball_sort::Position;
use crate::games::ball_sort::rules::check_size;
use crate::message;
use crate::rules::limits::MAX_LEVELS;
use crate::rules::{Cause, Place, ReadError, Size};

/// A level's tubes as colour names, and its height if that is given.
struct Names {
    tubes: Vec<Vec<String>>,
    height: Option<usize>,
}

pub(super) fn read(json: &Value, place: Place) -> Result<Reading<Position>, ReadError> {
    let is_level = |item: &Value| item.is_object() || item[0].is_array();
    let levels = match json["levels"].as_array().or(json.as_array()) {
        Some(items) if items.first().is_some_and(is_level) => &items[..],
        _ => std::slice::from_ref(json),
    };
    if levels.len() > MAX_LEVELS {
        return Err(Cause::TooManyLevels.into());
    }
    let levels: Vec<_> = levels.iter().map(names).collect();
    let levels = levels.iter().map(|names| {
        let Names { tubes, height } = names.as_ref().map_err(|error| error.clone().at(place))?;
        let tubes =
            tubes.iter().map(|tube| tube.iter().map(|text| Token { text, place }).collect());
        Ok(Level { tubes: tubes.collect(), height: *height, is_counted: false, place })
    });
    gather(levels, Orientation::BottomFirst)
}

fn names(level: &Value) -> Result<Names, ReadError> {
    let number =
        |key| level[key].as_u64().map(|value| usize::try_from(value).unwrap_or(usize::MAX));
    let height = number("tubeSize").or(number("gridHeight"));
    let listed = [level, &level["tubes"], &level["board"]].into_iter().find_map(Value::as_array);
    let flat = level["data"]["layout"].as_array().or(level["layout"].as_array());
    let tubes: Vec<&[Value]> = match (listed, flat, height) {
        (Some(tubes), ..) => {
            let tubes = tubes.iter().map(|tube| tube.as_array().map(Vec::as_slice));
            tubes
                .collect::<Option<_>>()
                .ok_or_else(|| ReadError::malformed(message!("ball-sort-json-tube")))?
        }
        (None, Some(layout), Some(height)) => {
            let size =
                Size::new(number("gridWidth").unwrap_or(layout.len() / height.max(1)), height);
            check_size(size)?;
            if layout.len() != size.area() {
                let message =
                    message!("ball-sort-json-layout", places = layout.len(), needed = size.area());
                return Err(ReadError::malformed(message));
            }
            layout.chunks(height).collect()
        }
        _ => return Err(ReadError::malformed(message!("ball-sort-json-no-tubes"))),
    };
    // Two tubes may yet be added. This check only keeps a huge level from being copied.
    let longest = tubes.iter().map(|tube| tube.len()).max().unwrap_or(0);
    check_size(Size::new(tubes.len().max(3), longest.max(2)))?;

    // Zero pads a tube, unless the level writes its empty tubes as `[]` and zero has a colour's count.
    let zeros =
        tubes.iter().flat_map(|tube| *tube).filter(|ball| **ball == 0 || **ball == "0").count();
    let zero_is_colour = tubes.iter().any(|tube| tube.is_empty()) && zeros == longest;
    let name = |ball: &Value| {
        let name = match ball {
            Value::Null => String::new(),
            Value::Number(number) => number.to_string(),
            Value::String(name) => name.trim().to_owned(),
            _ => return Err(ReadError::malformed(message!("ball-sort-json-ball"))),
        };
        let is_empty = is_padding(&name) || name == "0" && !zero_is_colour;
        Ok(if is_empty { String::new() } else { name })
    };
    let tubes = tubes.iter().map(|tube| tube.iter().map(name).collect());
    Ok(Names { tubes: tubes.collect::<Result<_, _>>()?, height })
}
