"""A battle on a table.

`state`, `bookkeeping`, `views` and `roster` keep the books and never measure. `measuring` turns positions into the
inputs of procedures. The other modules each decide one kind of action or one optional rule. `sequence` says what comes
next within a side's half of the turn, and `turns` between halves.
"""
