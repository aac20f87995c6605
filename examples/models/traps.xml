<!-- An arm with four mistakes, for the inspector to find. -->
<mujoco model="traps">
  <worldbody>
    <geom name="floor" type="plane" size="1 1 0.1"/>
    <body name="base" pos="0 0 0.15">
      <geom type="cylinder" size="0.05 0.15"/>
      <body name="upper_arm" pos="0 0 0.15">
        <joint name="shoulder" axis="0 1 0" range="-1.57 1.57"/>
        <geom type="capsule" fromto="0 0 0  0.3 0 0" size="0.03"/>
        <body name="forearm" pos="0.3 0 0" euler="0 -35 0">
          <joint name="elbow" axis="0 1 0" range="-90 90"/>
          <inertial pos="0.12 0 0" mass="2" diaginertia="0.0004 0.004 0.005"/>
          <geom type="capsule" fromto="0 0 0  0.24 0 0" size="0.025"/>
          <body name="tip" pos="0.28 0 0">
            <joint name="wrist" type="ball"/>
            <geom size="0.02" mass="0.001"/>
          </body>
        </body>
      </body>
    </body>
  </worldbody>
</mujoco>
