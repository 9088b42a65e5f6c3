"""How the user corrects memory: the text that they edit, and how it overrules what is learned."""
