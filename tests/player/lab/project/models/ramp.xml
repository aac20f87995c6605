<mujoco>
  <worldbody>
    <body name="ramp" mocap="true" pos="0 0 0.3">
      <geom name="ramp" type="box" size="0.4 0.1 0.01" rgba="0 0.8 0 1" contype="0" conaffinity="0"/>
    </body>
    <body name="upper" pos="0 1 1">
      <joint name="shoulder" axis="0 1 0"/>
      <geom type="capsule" fromto="0 0 0 0.3 0 0" size="0.02"/>
      <body name="lower" pos="0.3 0 0">
        <joint name="elbow" axis="0 0 1"/>
        <geom type="capsule" fromto="0 0 0 0.2 0 0" size="0.02"/>
        <site name="tip" pos="0.2 0 0"/>
      </body>
    </body>
    <geom name="table" type="box" size="0.1 0.1 0.1" pos="1 1 0"/>
    <body name="weight" pos="1 1 0.149">
      <freejoint/>
      <geom size="0.05" mass="2"/>
    </body>
  </worldbody>
  <actuator><motor name="drive" joint="shoulder"/></actuator>
</mujoco>
