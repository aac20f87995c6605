<!-- All that URDF has no direct word for, with no frame aligned to any other. -->
<mujoco model="awkward 1">
  <asset>
    <mesh name="wedge" vertex="0.1 0.2 0.3  0.3 0.2 0.3  0.1 0.3 0.3  0.1 0.2 0.35  0.2 0.3 0.4"/>
    <mesh name="Wedge" vertex="0.1 0.2 0.3  0.3 0.2 0.3  0.1 0.3 0.3  0.1 0.2 0.35  0.2 0.3 0.4"
          scale="0.5 -1 2" refpos="0.1 0 0.2" refquat="1 2 3 4"/>
  </asset>
  <worldbody>
    <geom type="box" size="0.1 0.2 0.3" pos="2 0 0" euler="10 20 30"/>
    <frame pos="0.1 0.2 0.3" euler="5 15 25">
      <body name="hub" pos="0 0 1" euler="30 40 50">
        <joint name="rail" type="slide" axis="1 2 0" ref="0.2" range="-1 1"/>
        <joint name="hub" axis="0 1 1" pos="0.1 0 -0.05" ref="25" stiffness="2" armature="0.01"/>
        <joint axis="1 0 0" pos="0 0.07 0" range="-60 45" frictionloss="0.3"/>
        <geom type="mesh" mesh="wedge" pos="0.01 0.02 0.03" euler="70 -20 5"/>
        <geom type="ellipsoid" size="0.1 0.05 0.02" euler="1 2 3" contype="0" conaffinity="0"/>
        <body name="2nd &amp; &lt;wrist&gt;::é" pos="0.3 0 0" euler="0 90 0">
          <joint name="wrist" type="ball" pos="0 0.02 0.03"/>
          <geom type="mesh" mesh="Wedge"/>
          <body name="marker" pos="0 0 0.1" quat="0.5 0.5 -0.5 0.5"/>
        </body>
        <body pos="0 0.3 0" euler="20 -90 0">
          <joint name="follower" axis="0 0 -1" ref="-10"/>
          <geom type="capsule" fromto="0 0 0 0.1 0.1 0.1" size="0.02" group="3"/>
          <body name="finger" pos="0.1 0.1 0.1">
            <joint name="finger" type="slide" axis="0 1 0" pos="0.3 0.2 0.1" ref="0.05"/>
            <inertial pos="0.01 0.02 0.03" mass="0.2" fullinertia="3e-4 4e-4 5e-4 1e-5 2e-5 3e-5"/>
          </body>
        </body>
      </body>
    </frame>
    <body name="loose" pos="1 1 1" euler="10 20 30">
      <freejoint/>
      <geom type="box" size="0.1 0.05 0.02"/>
    </body>
  </worldbody>
  <equality>
    <joint joint1="follower" joint2="hub" polycoef="0.1 -0.5 0 0 0"/>
    <joint joint1="finger" joint2="follower" polycoef="0.02 0.1 0 0 0"/>
  </equality>
</mujoco>
