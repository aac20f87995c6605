<mujoco>
  <compiler meshdir="meshes"/>
  <asset><mesh file="wedge.obj"/></asset>
  <worldbody>
    <body name="base" pos="0 0 .1">
      <inertial pos="0 .01 0" mass="3" fullinertia=".02 .025 .03 .001 .002 0"/>
      <geom type="box" size=".1 .1 .1" rgba=".5 .5 .55 1"/>
      <body name="&lt;b&gt;arm&lt;/b&gt;" pos="0 0 .3">
        <joint name="shoulder" axis="0 1 0" range="-90 45" damping="1"/>
        <geom type="capsule" fromto="0 0 0 .4 0 0" size=".05" rgba=".5 .5 .55 1"/>
        <body name="hand" pos=".55 0 0">
          <joint name="reach" type="slide" axis="1 0 0" range="-.1 .2" damping="5"/>
          <geom size=".08" mass=".25" rgba=".5 .5 .55 1"/>
          <body name="finger" pos=".1 0 0">
            <joint name="curl" damping=".1"/>
            <geom type="mesh" mesh="wedge" contype="0" conaffinity="0" rgba=".8 .1 .8 1"/>
          </body>
        </body>
      </body>
    </body>
  </worldbody>
  <equality><joint joint1="curl" joint2="shoulder" polycoef="0 -.5 0 0 0"/></equality>
  <include file="drives.xml"/>
</mujoco>
