Feature: Transforms
  A tile may have been turned or flipped, so the first thing to learn is how to
  move pixels. There are six transforms: NoOp, three clockwise rotations and two
  flips. In an image, x grows to the right and y grows downwards, both from 0.

  Rule: NoOp changes nothing

    Example: NoOp leaves every pixel where it is
      Given the image:
        """
        ##.
        ...
        ...
        """
      Then NoOp leaves the image as it is

  Rule: A flip is a mirror

    Example: FlipHorizontal swaps left and right
      Given the image:
        """
        ##.
        ...
        ...
        """
      When the image is transformed by FlipHorizontal
      Then the image is:
        """
        .##
        ...
        ...
        """

    Example: FlipVertical swaps top and bottom
      Given the image:
        """
        ##.
        ...
        ...
        """
      When the image is transformed by FlipVertical
      Then the image is:
        """
        ...
        ...
        ##.
        """

  Rule: Rotations go clockwise

    Example: A quarter turn takes the top row to the right column
      Given the image:
        """
        ##.
        ...
        ...
        """
      When the image is transformed by Clockwise90
      Then the image is:
        """
        ..#
        ..#
        ...
        """

    Example: A half turn takes the top row to the bottom, backwards
      Given the image:
        """
        ##.
        ...
        ...
        """
      When the image is transformed by Clockwise180
      Then the image is:
        """
        ...
        ...
        .##
        """

    Example: Three quarter turns take the top row to the left column
      Given the image:
        """
        ##.
        ...
        ...
        """
      When the image is transformed by Clockwise270
      Then the image is:
        """
        ...
        #..
        #..
        """

  Rule: An image may be any rectangle

    Example: FlipHorizontal mirrors a wide image across its width
      Given the image:
        """
        ###.
        #...
        """
      When the image is transformed by FlipHorizontal
      Then the image is:
        """
        .###
        ...#
        """

    Example: FlipVertical mirrors a tall image across its height
      Given the image:
        """
        ##
        #.
        ..
        """
      When the image is transformed by FlipVertical
      Then the image is:
        """
        ..
        #.
        ##
        """

    Example: A quarter turn makes a wide image tall
      Given the image:
        """
        ###.
        #...
        """
      When the image is transformed by Clockwise90
      Then the image is:
        """
        ##
        .#
        .#
        ..
        """

    Example: Three quarter turns make a tall image wide
      Given the image:
        """
        ##
        #.
        #.
        ..
        """
      When the image is transformed by Clockwise270
      Then the image is:
        """
        #...
        ###.
        """

    Example: A half turn keeps a wide image wide
      Given the image:
        """
        ###.
        #...
        """
      When the image is transformed by Clockwise180
      Then the image is:
        """
        ...#
        .###
        """

  Rule: A sequence applies from left to right

    Example: In "Clockwise90, FlipVertical" the turn comes first
      Given the image:
        """
        ##.
        ...
        ...
        """
      When the image goes through the sequence Clockwise90, FlipVertical
      Then the image is:
        """
        ...
        ..#
        ..#
        """

    Example: In "FlipVertical, Clockwise90" the flip comes first
      Given the image:
        """
        ##.
        ...
        ...
        """
      When the image goes through the sequence FlipVertical, Clockwise90
      Then the image is:
        """
        #..
        #..
        ...
        """
