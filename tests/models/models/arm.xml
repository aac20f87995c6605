<mujoco model="arm">
  <option timestep="0.001" integrator="RK4"/>
  <worldbody>
    <light pos="0 0 3"/>
    <geom name="floor" type="plane" size="1 1 0.1"/>
    <body name="base" pos="0 0 0.6">
      <geom name="post" type="cylinder" size="0.05 0.04"/>
      <body name="upper">
        <joint name="shoulder" axis="0 1 0" range="-120 120" damping="0.1"/>
        <geom name="upper" type="capsule" fromto="0 0 0 0.3 0 0" size="0.025"/>
        <body name="lower" pos="0.3 0 0">
          <joint name="elbow" axis="0 1 0" range="-150 150" damping="0.1"/>
          <geom name="lower" type="capsule" fromto="0 0 0 0.25 0 0" size="0.02"/>
          <site name="tip" pos="0.25 0 0"/>
        </body>
      </body>
    </body>
  </worldbody>
  <actuator>
    <motor name="shoulder" joint="shoulder" gear="10" ctrlrange="-1 1"/>
    <motor name="elbow" joint="elbow" gear="5" ctrlrange="-1 1"/>
  </actuator>
</mujoco>
