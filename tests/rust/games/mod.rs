mod ball_sort;
mod ball_sort_levels;
mod ball_sort_unknown;
mod connect_four;
mod every_game;
mod three_musketeers;
