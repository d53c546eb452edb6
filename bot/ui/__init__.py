"""From a table and a language to a screen, as plain data; and from a button to its meaning."""
