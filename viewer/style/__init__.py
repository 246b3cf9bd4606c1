"""What all pictures share, apart from the colours, which are in `terrain_models.palette`.

    lettering  measures, wraps and styles matplotlib's text
    labels     places labels so that they miss each other
    captions   names and phrases as pictures show them
    scatter    where decoration goes
    relief     light and shade on the ground
    contours   the contours that are labelled
    waterways  ripples, and the parts of a bridge

The rest of the viewer may import any of these.
"""
