<mujoco model="double pendulum">
  <!-- Change a number, and the model is compiled again. -->
  <default>
    <joint axis="0 1 0" damping="0.02"/>
    <geom type="capsule" size="0.025"/>
  </default>

  <worldbody>
    <geom name="floor" type="plane" size="1 1 0.1"/>
    <geom name="post" fromto="0 0.08 0  0 0.08 0.75"/>
    <body name="upper" pos="0 0 0.75" euler="0 -60 0">
      <joint name="shoulder"/>
      <geom fromto="0 0 0  0 0 -0.3"/>
      <body name="lower" pos="0 0 -0.3" euler="0 -50 0">
        <joint name="elbow" range="-100 100"/>
        <geom fromto="0 0 0  0 0 -0.3" mass="0.2"/>
        <geom type="sphere" pos="0 0 -0.3" size="0.05" mass="0.5"/>
      </body>
    </body>
  </worldbody>

  <actuator>
    <motor name="shoulder" joint="shoulder" ctrlrange="-4 4"/>
  </actuator>
</mujoco>
