mod ball_sort_formats;
#[cfg(feature = "cli")]
mod disc_pictures;
mod hostile;
mod misreadings;
#[cfg(feature = "cli")]
mod pictures;

mod own_statements;
