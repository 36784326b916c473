mod by_link;
mod crossing;
