/** The ids of each game's lessons. The build defines it from the files in lessons/. */
declare const LESSON_IDS: Record<Kind, string[]>;
