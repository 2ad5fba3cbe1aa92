"""Race: a mode that is only ever played online, and that uses all which classic does not."""
