<mujoco>
  <worldbody>
    <geom type="plane" size="1 1 0.1"/>
    <body name="arm" pos="0 0 0.6">
      <joint name="hinge" axis="0 1 0"/>
      <geom type="capsule" fromto="0 0 0 0.4 0 0" size="0.03" rgba="0.9 0.5 0.2 1"/>
    </body>
  </worldbody>
</mujoco>
