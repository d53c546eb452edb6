"""Looking ahead: guesses at the hidden hands, in which the network plays each option on."""
