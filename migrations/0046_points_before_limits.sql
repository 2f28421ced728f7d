-- What a game would have paid among strangers, so that its ending can say if that was lowered.
ALTER TABLE awards ADD COLUMN earned INTEGER;
