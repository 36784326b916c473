mod ball_sort_formats;
mod hostile;
mod misreadings;
#[cfg(feature = "cli")]
mod pictures;

mod own_statements;
