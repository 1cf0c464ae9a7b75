#ifndef KILN_STREAM_PROGRAM_WORDS_H
#define KILN_STREAM_PROGRAM_WORDS_H

/*
 * Hive splits USING's text without undoing its escapes, as Spark does first. So \"a b\" arrives as
 * the words \ and a b\, and f(\'x\') as it stands. This mends them in place, and gives their count.
 */
int stream_mend_words(int count, char **words);

#endif
