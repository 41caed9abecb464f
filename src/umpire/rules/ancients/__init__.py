"""Our own rules for ancient and medieval battles: blocks of three stands, in brigades, under commanders."""
