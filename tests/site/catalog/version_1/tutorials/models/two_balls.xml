<mujoco model="two balls">
  <option gravity="0 0 0" timestep="0.001" integrator="RK4"/>
  <default>
    <!-- solref is the contact's time constant, then its damping ratio. -->
    <geom type="sphere" size="0.05" mass="1" condim="1" solref="0.01 1"/>
  </default>
  <worldbody>
    <body name="left" pos="-0.3 0 0.3">
      <freejoint/>
      <geom name="left"/>
    </body>
    <body name="right" pos="0.3 0 0.3">
      <freejoint/>
      <geom name="right"/>
    </body>
  </worldbody>
  <keyframe>
    <key name="approach" qvel="1 0 0 0 0 0  -0.5 0 0 0 0 0"/>
  </keyframe>
</mujoco>
