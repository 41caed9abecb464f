"""A battle on a table.

`state`, `bookkeeping` and `roster` keep the books and never measure. `measuring` turns positions into the inputs of
procedures. The other modules each decide one kind of action, and `sequence` says what comes next.
"""
