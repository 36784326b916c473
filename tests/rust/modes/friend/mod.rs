mod by_link;
mod crossing;
mod live;
mod live_at_random;
